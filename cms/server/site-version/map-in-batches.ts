// Node has four threads for files, compression and password hashing. Two stay free for customers.
const AT_ONCE = 2

/** Like `Promise.all(items.map(work))`, but without crowding out the requests being served. */
export async function mapInBatches<Item, Result>(
  items: Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = []
  const waiting = items.entries()
  const worker = async (): Promise<void> => {
    for (const [index, item] of waiting) results[index] = await work(item)
  }
  await Promise.all(Array.from({ length: AT_ONCE }, worker))
  return results
}
