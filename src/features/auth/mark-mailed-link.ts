/**
 * The built page holds the login form, which a mailed link replaces once the island is hydrated.
 * This hides it until then, or a password typed into it would be lost.
 */
export function markMailedLink(): void {
  const isLink = location.hash.includes('token=')
  document.documentElement.toggleAttribute('data-mailed-link', isLink)
}
