// Who is signed in, and what the server offers them.
import { toast } from "../kit/toasts.svelte";
import type { GameOffer, Home, ProfileChange, RulesChange } from "../wire";
import { guessLanguage, type Language, speak, t } from "../words/words.svelte";
import { api, ApiError, whenSignInFails } from "./api";
import { askToWrite, launch } from "./bridge";
import { recall, remember } from "./storage";

/** Why the app cannot be used at all. */
export type Obstacle = "outside" | "expired" | "invalid" | "offline";

class Account {
  home = $state.raw<Home | null>(null);
  obstacle = $state<Obstacle | null>(null);
  /** The person has deleted their data. */
  erased = $state(false);
  /** The server is still taking the person's name off their older games. */
  stillErasing = $state(false);
  /** Telegram can be asked to let the bot write to them, and has not yet. */
  get unreachable(): boolean {
    return launch.canAskToWrite && !this.home?.may_write;
  }
}

export const account = new Account();
whenSignInFails((code) => (account.obstacle = code === "expired" ? "expired" : "invalid"));

// Changing a profile stores one, so all is quiet during a deletion and after it.
let isSilent = false;
let underWay: Promise<unknown> = Promise.resolve();

function touchProfile<T>(request: () => Promise<T>): Promise<T> {
  if (isSilent) return Promise.reject(new Error("The profile is being deleted"));
  const answer = request();
  underWay = Promise.allSettled([underWay, answer]).then(() => {});
  return answer;
}

const changeProfile = (change: ProfileChange) => touchProfile(() => api.changeProfile(change));

export async function signIn(): Promise<void> {
  // The likely language loads while the server is asked for the real one.
  const guess = speak(recall<Language>("language") ?? guessLanguage(launch.languageCode)).catch(() => {});
  try {
    if (!launch.initData) {
      account.obstacle = "outside";
      return;
    }
    const home = await api.home();
    await guess;
    await speak(home.language);
    remember("language", home.language);
    account.home = { ...home, games: await Promise.all(home.games.map(withEarlierChoice)) };
    account.obstacle = null;
    void tellTimeZone();
  } catch {
    account.obstacle ??= "offline";
  }
}

/** Hands the server, once, the rules that an earlier release kept on this device. */
async function withEarlierChoice(offer: GameOffer): Promise<GameOffer> {
  const keys = [`options:${offer.id}`, `quick-hunts:${offer.id}`];
  const [earlier_options, quick_hunts] = [recall<GameOffer["options"]>(keys[0]), recall<boolean>(keys[1])];
  if (earlier_options === null && quick_hunts === null) return offer;
  const renewed = await api.changeRules(offer.id, { earlier_options, quick_hunts }).catch(() => null);
  if (renewed) for (const key of keys) remember(key, null);
  return renewed ?? offer;
}

let choices: Promise<void> = Promise.resolve();

/** Settles when the server has answered every choice of rules so far. */
export const choicesStored = () => choices;

/** For the next table. Choices go one at a time, so that the last one made is the last one stored. */
export function chooseRules(game: string, change: RulesChange): void {
  const store = async () => {
    const offer = await touchProfile(() => api.changeRules(game, change));
    account.home &&= {
      ...account.home,
      games: account.home.games.map((old) => (old.id === game ? offer : old)),
    };
  };
  choices = choices.then(() => attempt(store));
}

/** Keeps what is shown if the server cannot be reached, or if rules were chosen meanwhile. */
export async function refreshHome(): Promise<void> {
  const known = choices;
  await known;
  const home = await touchProfile(api.refreshHome).catch(() => null);
  if (home && known === choices) account.home = home;
}

/** Runs what a tap asked for, and tells the person if it fails. */
export async function attempt(action: () => Promise<unknown>): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (!account.obstacle) toast(explainFailure(error));
  }
}

/** Why a request failed, in words. */
export function explainFailure(error: unknown): string {
  return (error instanceof ApiError && error.message) || t("app-offline-text");
}

export async function eraseAccount(): Promise<void> {
  isSilent = true;
  try {
    await underWay;
    account.stillErasing = (await api.eraseMe()).headers.has("Deletion");
    account.erased = true;
  } finally {
    isSilent = account.erased;
  }
}

export const chooseLanguage = (language: Language) =>
  attempt(async () => {
    await Promise.all([speak(language), changeProfile({ language })]);
    remember("language", language);
    await refreshHome();
  });

export async function letBotWrite(): Promise<void> {
  remember("asked-to-write", true);
  if (!(await askToWrite())) return;
  await changeSetting({ may_write: true });
}

let hasOffered = false;

/** Unbidden, a person is asked once. */
export function offerToWrite(): void {
  if (account.unreachable && !hasOffered && !recall("asked-to-write")) void letBotWrite();
  hasOffered = true;
}

export const offerOf = (game: string) => account.home?.games.find(({ id }) => id === game);

export const isNewTo = (game: string) => !account.home?.learned.includes(game);

/** They have neither finished a game of it nor been taught it. */
export const knowsNothingOf = (game: string) => isNewTo(game) && !offerOf(game)?.has_played;

export type Suggestion = NonNullable<ProfileChange["offered"]>;

export const wasOffered = (suggestion: Suggestion) => !!account.home?.offered?.includes(suggestion);

export function markOffered(offered: Suggestion): void {
  changeProfile({ offered }).then(refreshHome, () => {});
}

const changeSetting = (change: Pick<ProfileChange, "mutes_talk" | "daily_reminder" | "may_write">) =>
  attempt(async () => {
    await changeProfile(change);
    account.home &&= { ...account.home, ...change };
  });

export const muteTalk = (mutes_talk: boolean) => changeSetting({ mutes_talk });

export const setDailyReminder = (daily_reminder: boolean) => changeSetting({ daily_reminder });

/** From now on this person gets no extra time in the game's first round. */
export function markLearned(game: string): void {
  if (isNewTo(game)) changeProfile({ learned: game }).then(refreshHome, () => {});
}

/** A zone that the person has set in the chat stands, until this device moves to another. */
async function tellTimeZone(): Promise<void> {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (account.home?.zone && recall("zone") === zone) return;
  await changeProfile({ zone }).then(
    () => remember("zone", zone),
    () => {},
  );
}
