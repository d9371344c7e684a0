"""From a socket's message to the table service."""

from engine.table import commands as c
from infra import changes
from infra.hints import hint_for
from infra.people import Person
from infra.services import Services
from infra.tables import Accepted, Outcome
from webapp import messages as m


async def carry_out(
    services: Services, code: str, person: Person, message: m.TableRequest | m.React | m.AskHint
) -> m.Ack | c.Refusal:
    if not isinstance(message, m.AskHint):
        outcome = await _submit(services, code, person, message)
        return outcome if isinstance(outcome, c.Refusal) else m.Ack(message.id, outcome.version)
    if (stored := await services.tables.get(code)) is None:
        return c.Refusal("no_such_table")
    hint = await hint_for(services.thinker, stored, person.id)
    return hint if isinstance(hint, c.Refusal) else m.Ack(message.id, stored.table.version, hint)


async def _submit(
    services: Services, code: str, person: Person, message: m.TableRequest | m.React
) -> Outcome:
    tables = services.tables
    if isinstance(message, m.React):
        return await services.reactions.send(code, person, message.reaction)
    if isinstance(message, m.Rematch):
        return await tables.rematch(code, person, message.id, message.rule_set)
    outcome = await tables.submit(code, person, _request(message), message.id)
    if (
        isinstance(message, m.Configure)
        and (message.options or message.rule_set)
        and isinstance(outcome, Accepted)
    ):
        table = outcome.stored.table
        if not table.opening.in_group:
            await services.profiles.remember_rules(
                person.id, table.game.id, table.game.options_to_store(table.options)
            )
    is_late = isinstance(outcome, c.Refusal) and outcome.code in ("stale_turn", "not_your_turn")
    if is_late and (stored := await tables.get(code)):
        await tables.take_seat_back(stored, person)
    return outcome


def _request(message: m.TableRequest) -> changes.Request:
    match message:
        case m.Move():
            return c.Play(message.turn, message.move)
        case m.SaveDraft():
            return changes.SaveDraft(message.turn, message.draft)
        case m.StandingOrder():
            return changes.SetStandingOrder(message.on)
        case m.Plan():
            return changes.SetPlan(message.round, message.moves)
        case m.Skip():
            return c.Skip()
        case m.Join():
            return c.Join(message.newcomer)
        case m.Leave():
            return c.Leave()
        case m.AddComputer():
            return c.AddComputer(message.level)
        case m.Remove():
            return c.Remove(message.look)
        case m.ChooseLook():
            return c.ChooseLook(message.look)
        case m.Configure():
            return c.Configure(
                message.options, message.turn_seconds, message.rule_set, message.quick_hunts, message.leader
            )
        case m.Start():
            return c.Start(message.fill_to, message.level, message.quick_if_alone)
        case m.Pause():
            return c.PauseGame()
        case m.Resume():
            return c.Resume()
        case m.Stop():
            return c.Stop()
    raise TypeError(f"{type(message).__name__} is not a command")
