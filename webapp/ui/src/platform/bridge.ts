// All that the app asks of Telegram. Old clients lack some of it, so each call has its guard.
import sdk from "@twa-dev/sdk";
import { last } from "../kit/last";
import { toast } from "../kit/toasts.svelte";
import { t } from "../words/words.svelte";

// The package is CommonJS, so its default export arrives wrapped in one more.
const telegram = (sdk as unknown as { default?: typeof sdk }).default ?? sdk;
const since = (version: string) => telegram.isVersionAtLeast(version);
const { user, start_param, hash, auth_date } = telegram.initDataUnsafe;
const SIGN_IN_SECONDS = 24 * 3600;

export const launch = {
  /** Empty outside Telegram. */
  initData: telegram.initData,
  /** The server will probably accept it, so there is no need to wait for its word. */
  looksFresh: Date.now() / 1000 - Number(auth_date) < SIGN_IN_SECONDS,
  /** Differs each time that the app is opened, and survives a reload. */
  id: hash ?? "",
  at: Number(auth_date) * 1000,
  userId: user?.id ?? 0,
  languageCode: user?.language_code ?? navigator.language,
  canAskToWrite: !user?.allows_write_to_pm && since("6.9"),
  startParam: start_param ?? new URLSearchParams(location.search).get("tgWebAppStartParam"),
};

const backHandlers: (() => void)[] = [];
let moodHolder: Element | null = null;

export function startBridge(): void {
  followTheme();
  telegram.onEvent("themeChanged", followTheme);
  if (since("6.1")) telegram.BackButton.onClick(() => last(backHandlers)?.());
  telegram.onEvent(
    "shareMessageFailed",
    ({ error }) => error !== "USER_DECLINED" && toast(t("app-share-failed")),
  );
  telegram.ready();
  telegram.expand();
}

function followTheme(): void {
  const root = document.documentElement;
  const dark = launch.initData
    ? telegram.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "dark" : "light";
  paintFrame();
}

/** Gives Telegram's own bars the colour of an element's mood, until the returned function is called. */
export function followMood(element: Element): () => void {
  moodHolder = element;
  paintFrame();
  return () => {
    if (moodHolder === element) moodHolder = null;
    paintFrame();
  };
}

function paintFrame(): void {
  const page = getComputedStyle(moodHolder ?? document.documentElement)
    .getPropertyValue("--page")
    .trim() as `#${string}`;
  if (!/^#([\da-f]{3}){1,2}$/i.test(page) || !since("6.9")) return;
  telegram.setHeaderColor(page);
  telegram.setBackgroundColor(page);
  if (since("7.10")) telegram.setBottomBarColor(page);
}

/** Shows Telegram's back button until the returned function is called. The latest handler gets the press. */
export function onBack(handler: () => void): () => void {
  const show = () => {
    if (since("6.1")) telegram.BackButton.isVisible = backHandlers.length > 0;
  };
  backHandlers.push(handler);
  show();
  return () => {
    backHandlers.splice(backHandlers.indexOf(handler), 1);
    show();
  };
}

/** Keeps a stray swipe from closing the app, until the returned function is called. */
export function holdSwipes(): () => void {
  if (!since("7.7")) return () => {};
  telegram.disableVerticalSwipes();
  return () => telegram.enableVerticalSwipes();
}

/** Calls back when the person returns from the background, until the returned function is called. */
export function onReturn(handler: () => void): () => void {
  const ifVisible = () => {
    if (!document.hidden) handler();
  };
  document.addEventListener("visibilitychange", ifVisible);
  telegram.onEvent("activated", handler);
  return () => {
    document.removeEventListener("visibilitychange", ifVisible);
    telegram.offEvent("activated", handler);
  };
}

/** Calls back when the app goes to the background, until the returned function is called. */
export function onLeave(handler: () => void): () => void {
  const ifHidden = () => {
    if (document.hidden) handler();
  };
  document.addEventListener("visibilitychange", ifHidden);
  telegram.onEvent("deactivated", handler);
  return () => {
    document.removeEventListener("visibilitychange", ifHidden);
    telegram.offEvent("deactivated", handler);
  };
}

export type Haptic = "selection" | "success" | "error" | "light" | "medium" | "heavy" | "rigid" | "soft";

export function vibrate(haptic: Haptic): void {
  if (!since("6.1")) return;
  const phone = telegram.HapticFeedback;
  if (haptic === "selection") phone.selectionChanged();
  else if (haptic === "success" || haptic === "error") phone.notificationOccurred(haptic);
  else phone.impactOccurred(haptic);
}

/** True if the person lets the bot write to them. The script throws while its last question is open. */
export const askToWrite = () =>
  new Promise<boolean>((resolve) => telegram.requestWriteAccess(resolve)).catch(() => false);

/** True if the client can put a shortcut on the home screen, and knows of none. Some clients never answer. */
export const lacksShortcut = () =>
  new Promise<boolean>((resolve) => {
    if (since("8.0"))
      telegram.checkHomeScreenStatus((status) => resolve(status === "missed" || status === "unknown"));
    else resolve(false);
  });

export const addShortcut = () => telegram.addToHomeScreen();

export const closeApp = () => telegram.close();

export function openLink(url: string): void {
  if (launch.initData && new URL(url).hostname === "t.me") telegram.openTelegramLink(url);
  else window.open(url, "_blank", "noopener");
}

/** Telegram's share dialog: with a message that the bot has prepared if it can, else with a bare link. */
export async function share(
  url: string,
  text: string,
  prepare?: () => Promise<string | null>,
): Promise<void> {
  const shareLink = () =>
    openLink(`https://t.me/share/url?url=${encodeURIComponent(url)}&text=${encodeURIComponent(text)}`);
  const messageId = prepare && since("8.0") ? await prepare().catch(() => null) : null;
  if (messageId === null) return shareLink();
  try {
    telegram.shareMessage(messageId);
  } catch {
    // It throws if the client never answered the previous dialog.
    shareLink();
  }
}

/** Saves one of our files. A phone's web view ignores a download link, so Telegram is asked to do it. */
export function download({ path, file_name }: { path: string; file_name: string }): void {
  const url = new URL(path, location.href).href;
  if (since("8.0") && url.startsWith("https:")) {
    try {
      return telegram.downloadFile({ url, file_name }, (begun) => begun || toast(t("app-not-saved")));
    } catch {
      // It throws if the client never answered the previous dialog.
    }
  }
  telegram.openLink(url);
}
