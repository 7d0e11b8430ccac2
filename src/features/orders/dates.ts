/** `Tue, Jan 5`, on this device. It does without `Intl`, whose first use would slow the builder's start. */
export function shortDay(moment: Date): string {
  const [weekday, month, day] = moment.toDateString().split(' ')
  return `${weekday}, ${month} ${Number(day)}`
}
