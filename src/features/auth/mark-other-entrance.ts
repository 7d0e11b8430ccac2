/**
 * The built page holds the login form, which a mailed link or the way from the builder replaces
 * once the island is hydrated. This hides it until then, or what was typed into it would be lost.
 */
export function markOtherEntrance(): void {
  const isOther = location.hash.includes('token=') || /next=(%2F|\/)create/.test(location.search)
  document.documentElement.toggleAttribute('data-other-entrance', isOther)
}
