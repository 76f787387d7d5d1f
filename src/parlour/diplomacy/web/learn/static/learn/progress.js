// Which lessons this browser has passed. Learning needs no account.

const KEY = "parlour.diplomacy.lessons.1";

/** @returns {string[]} */
export function passedLessons() {
  try {
    return localStorage.getItem(KEY)?.split(" ") ?? [];
  } catch {
    return [];
  }
}

/** @param {string} slug */
export function notePassed(slug) {
  try {
    localStorage.setItem(KEY, [...new Set([...passedLessons(), slug])].join(" "));
  } catch {
    // A browser that stores nothing only loses its ticks.
  }
}
