"""From a socket's message to an action."""

from engine.table import commands as c
from features.tables import actions as tables
from features.tables.hints import hint_for
from features.tables.latecomers import ask_for_next_game
from features.tables.rematch import rematch
from features.tables.speed import set_speed
from features.world import World
from infra.accounts.people import Person
from infra.table_store.changes import Request, SaveDraft, SetPlan, SetStandingOrder
from infra.table_store.onlookers import SetLearning
from webapp import messages as m


async def carry_out(
    services: World, code: str, person: Person, message: m.TableRequest | m.React | m.Say | m.AskHint
) -> m.Ack | c.Refusal:
    match message:
        case m.AskHint():
            return await _hint(services, code, person, message.id)
        case m.React():
            outcome = await tables.react(services, person, code, message.reaction)
        case m.Say():
            outcome = await tables.say(services, person, code, message.phrase)
        case m.WaitForNext():
            outcome = await ask_for_next_game(services, person, code, message.id, on=message.on)
        case m.Speed():
            outcome = await set_speed(services, person, code, message.id, fast=message.fast)
        case m.Rematch():
            outcome = await rematch(services, person, code, message.id, message.rule_set)
        case _:
            outcome = await tables.act(services, person, code, _request(message), message.id)
    return outcome if isinstance(outcome, c.Refusal) else m.Ack(message.id, outcome.version)


async def _hint(world: World, code: str, person: Person, command_id: str) -> m.Ack | c.Refusal:
    if isinstance(stored := await tables.look_at(world, person.id, code), c.Refusal):
        return stored
    hint = hint_for(stored, person.id)
    return hint if isinstance(hint, c.Refusal) else m.Ack(command_id, stored.table.version, hint)


def _request(message: m.TableRequest) -> Request:
    match message:
        case m.Move():
            return c.Play(message.turn, message.move)
        case m.SaveDraft():
            return SaveDraft(message.turn, message.draft)
        case m.StandingOrder():
            return SetStandingOrder(message.on)
        case m.Plan():
            return SetPlan(message.round, message.moves)
        case m.Skip():
            return c.Skip()
        case m.Join():
            return c.Join(message.newcomer)
        case m.TakeOver():
            return c.TakeOver(message.seat, message.newcomer)
        case m.Learning():
            return SetLearning(message.on)
        case m.Leave():
            return c.Leave()
        case m.AddComputer():
            return c.AddComputer(message.level)
        case m.Remove():
            return c.Remove(message.look)
        case m.Readmit():
            return c.Readmit(message.member)
        case m.ChooseLook():
            return c.ChooseLook(message.look)
        case m.Configure():
            return c.Configure(
                message.options,
                message.turn_seconds,
                message.rule_set,
                message.quick_hunts,
                message.leader,
                message.level,
                message.latecomers,
            )
        case m.Start():
            return c.Start(message.fill_to, message.level, message.quick_if_alone)
        case m.Pause():
            return c.PauseGame()
        case m.Resume():
            return c.Resume()
        case m.Stop():
            return c.Stop(withdraw=message.withdraw)
    raise TypeError(f"{type(message).__name__} is not a command")
