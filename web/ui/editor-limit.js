/** Longer text goes around the editor as an attachment. This much pastes at once, and nine drafts fit in localStorage. */
export const MOST_EDITOR_LENGTH = 200_000;
