/** `Jan 5, 2027, 3:20 PM`, in the reader's own time zone: for a browser, never a built page. */
export function formatMoment(moment: Date | string): string {
  return new Date(moment).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' })
}
