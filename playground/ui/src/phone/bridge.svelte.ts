// Telegram's side of the postMessage bridge, for one phone.

import { draftInChosenChat, openLink } from "../intents";
import { messenger, type OpenApp } from "../messenger.svelte";
import type { Question } from "../Popup.svelte";

export const SCREEN = { width: 390, height: 844 };
const SAFE_AREA = { top: 0, right: 0, bottom: 34, left: 0 };
const CONTENT_SAFE_AREA = { top: 0, right: 0, bottom: 0, left: 0 };
const POPUP_LABELS: Record<string, string> = { ok: "OK", close: "Close", cancel: "Cancel" };
// No source says whether Telegram saves a .json file. With `?json=refused` the phones do not.
const REFUSES_JSON = new URLSearchParams(location.search).get("json") === "refused";

/** The fields of all the events that a Mini App posts; each event has a few of them. */
interface EventData {
  id?: string;
  req_id?: string;
  url?: string;
  file_name?: string;
  path_full?: string;
  query?: string;
  text?: string;
  title?: string;
  message?: string;
  buttons?: { id?: string; type?: string; text?: string }[];
  is_visible?: boolean;
  is_active?: boolean;
  need_confirmation?: boolean;
  media_url?: string;
  widget_link?: { url: string; name?: string };
}

export class Bridge {
  frame = $state<HTMLIFrameElement>();
  hasBackButton = $state(false);
  mainButton = $state<{ text: string; active: boolean }>();
  question = $state.raw<Question>();
  #confirmsClosing = false;
  readonly #app: OpenApp;

  constructor(app: OpenApp) {
    this.#app = app;
  }

  send(eventType: string, eventData: object = {}): void {
    this.frame?.contentWindow?.postMessage(JSON.stringify({ eventType, eventData }), "*");
  }

  sendTheme(): void {
    this.send("theme_changed", { theme_params: messenger.theme });
  }

  receive(event: MessageEvent): void {
    if (!this.frame || event.source !== this.frame.contentWindow) return;
    const posted = parse(event.data);
    if (posted) void this.#obey(posted.eventType, posted.eventData || {});
  }

  async close(): Promise<void> {
    if (!this.#confirmsClosing || (await this.#confirm("Changes may not be saved.", "Close anyway"))) {
      messenger.closeApp(this.#app);
    }
  }

  async #obey(eventType: string, data: EventData): Promise<void> {
    const { account } = this.#app;
    switch (eventType) {
      case "iframe_ready":
        this.hasBackButton = this.#confirmsClosing = false;
        this.mainButton = this.question = undefined;
        return;
      case "web_app_request_theme":
        return this.sendTheme();
      case "web_app_request_viewport":
      case "web_app_expand":
        return this.send("viewport_changed", { ...SCREEN, is_expanded: true, is_state_stable: true });
      case "web_app_request_safe_area":
        return this.send("safe_area_changed", SAFE_AREA);
      case "web_app_request_content_safe_area":
        return this.send("content_safe_area_changed", CONTENT_SAFE_AREA);
      case "web_app_request_fullscreen":
        return this.send("fullscreen_failed", { error: "UNSUPPORTED" });
      case "web_app_invoke_custom_method":
        return this.send("custom_method_invoked", { req_id: data.req_id, error: "UNSUPPORTED" });
      case "web_app_setup_back_button":
        this.hasBackButton = data.is_visible === true;
        return;
      case "web_app_setup_main_button":
        this.mainButton = data.is_visible
          ? { text: data.text ?? "", active: data.is_active !== false }
          : undefined;
        return;
      case "web_app_setup_closing_behavior":
        this.#confirmsClosing = data.need_confirmation === true;
        return;
      case "web_app_open_popup":
        return this.#showPopup(data);
      case "web_app_request_write_access":
        return this.#requestWriteAccess();
      case "web_app_send_prepared_message":
        return this.#share(data.id ?? "");
      case "web_app_share_to_story":
        return this.#showStory(data);
      case "web_app_check_home_screen":
        return this.send("home_screen_checked", {
          status: messenger.shortcuts[account.id] ? "added" : "missed",
        });
      case "web_app_add_to_home_screen":
        return this.#addToHomeScreen();
      case "web_app_switch_inline_query":
        return draftInChosenChat(account, `@${messenger.username} ${data.query ?? ""}`);
      case "web_app_open_tg_link":
        return openLink(account, `https://t.me${data.path_full ?? "/"}`);
      case "web_app_open_link":
        if (data.url) await openLink(account, data.url);
        return;
      case "web_app_request_file_download":
        return this.#download(data);
      case "web_app_close":
        return messenger.closeApp(this.#app);
    }
  }

  async #showPopup({ title, message, buttons = [{ type: "close" }] }: EventData): Promise<void> {
    const labels = buttons.map((button) => POPUP_LABELS[button.type ?? ""] ?? button.text ?? "OK");
    const chosen = await this.#ask([title, message].filter(Boolean).join("\n"), labels);
    this.send("popup_closed", { button_id: buttons[chosen]?.id });
  }

  async #requestWriteAccess(): Promise<void> {
    const allowed =
      (await this.#confirm("Allow this bot to message you?", "Allow")) &&
      (await messenger.act(this.#app.account, "allowWriting", {})) !== undefined;
    this.send("write_access_requested", { status: allowed ? "allowed" : "cancelled" });
  }

  async #download({ url, file_name }: EventData): Promise<void> {
    const isOffered = url?.startsWith("https://") && !(REFUSES_JSON && file_name?.endsWith(".json"));
    const agreed = isOffered && (await this.#confirm(`Download ${file_name}?`, "Download"));
    // The file's own Content-Disposition makes the new tab a download, as Telegram asks of it.
    if (agreed) window.open(url, "_blank", "noopener");
    this.send("file_download_requested", { status: agreed ? "downloading" : "cancelled" });
  }

  async #share(prepared: string): Promise<void> {
    const { account } = this.#app;
    const chat = await messenger.pickChat(messenger.chatsOf(account));
    if (!chat) return this.send("prepared_message_failed", { error: "USER_DECLINED" });
    if ((await messenger.act(account, "share", { chat: chat.id, prepared })) === undefined) {
      return this.send("prepared_message_failed", { error: "MESSAGE_SEND_FAILED" });
    }
    messenger.show(account, chat.id);
    this.send("prepared_message_sent");
  }

  /** Telegram opens its story editor, and tells the Mini App nothing of what comes of it. */
  async #showStory({ media_url, text, widget_link }: EventData): Promise<void> {
    await this.#ask(["New story", text, widget_link?.url].filter(Boolean).join("\n"), ["Done"], media_url);
  }

  async #addToHomeScreen(): Promise<void> {
    if (!(await this.#confirm("Add this Mini App to the home screen?", "Add"))) return;
    messenger.shortcuts[this.#app.account.id] = true;
    this.send("home_screen_added");
  }

  async #confirm(text: string, yes: string): Promise<boolean> {
    return (await this.#ask(text, ["Cancel", yes])) === 1;
  }

  #ask(text: string, labels: string[], picture?: string): Promise<number> {
    return new Promise((resolve) => {
      const choices = labels.map((label, index) => ({
        label,
        choose: () => {
          this.question = undefined;
          resolve(index);
        },
      }));
      this.question = { text, choices, picture };
    });
  }
}

/** Telegram reads JSON strings only, and ignores anything else. */
function parse(data: unknown): { eventType: string; eventData?: EventData } | undefined {
  try {
    return typeof data === "string" ? JSON.parse(data) : undefined;
  } catch {
    return undefined;
  }
}
