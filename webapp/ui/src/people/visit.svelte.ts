// Whether the profile is open. It outlives the home screen, so that a replay or a review leads back to the same spot.
import { replayedTable, reviewedTable, route } from "../platform/route.svelte";
import type { PersonalPage, SeasonsPage } from "../wire";

class ProfileVisit {
  isOpen = $state(false);
  page = $state.raw<PersonalPage | null>(null);
  seasons = $state.raw<SeasonsPage | null>(null);
  scrollTop = 0;

  open = () => {
    this.isOpen = true;
  };

  close = () => {
    this.isOpen = false;
    this.page = null;
    this.seasons = null;
    this.scrollTop = 0;
  };
}

export const profileVisit = new ProfileVisit();

// Whoever goes on from a replay to a game of their own has left the profile behind.
$effect.root(() => {
  $effect(() => {
    if (route.tutorial || (route.table && !replayedTable() && !reviewedTable())) profileVisit.close();
  });
});
