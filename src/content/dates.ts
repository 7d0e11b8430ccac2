const day = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: 'UTC' })

/** `January 5, 2025`. A static page cannot know the reader's time zone, so it uses UTC. */
export function formatDay(time: string): string {
  return day.format(new Date(time))
}
