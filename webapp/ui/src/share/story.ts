// Telegram's story editor. It is here, and not in the bridge, to stay out of the first load.
import sdk from "@twa-dev/sdk";

const telegram = (sdk as unknown as { default?: typeof sdk }).default ?? sdk;

const PHONES = ["ios", "android"];

/** Other clients give the same version, and refuse. */
export const canTellStory = () => telegram.isVersionAtLeast("7.8") && PHONES.includes(telegram.platform);

/** Only a Premium account may put a link on a story, so the text has it too. */
export function tellStory(picture: string, text: string, link: string): void {
  const widget = telegram.initDataUnsafe.user?.is_premium ? { widget_link: { url: link } } : {};
  telegram.shareToStory(picture, { text: `${text} ${link}`, ...widget });
}
