import { wasOffered } from "../platform/account.svelte";
import { lacksShortcut, launch } from "../platform/bridge";
import type { Home } from "../wire";

/** For somebody who has come back after a game. A shortcut opens the bot's main Mini App, so it needs one. */
export async function deservesShortcut({ last_played, has_main_app }: Home): Promise<boolean> {
  const hasComeBack = (last_played ?? Infinity) < launch.at;
  return hasComeBack && !!has_main_app && !wasOffered("home_screen") && lacksShortcut();
}
