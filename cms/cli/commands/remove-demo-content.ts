import { createLocalReq } from 'payload'
import { PlainError } from '../../adapters/plain-error.ts'
import { removeDemoContent } from '../../demo/content/remove-demo-content.ts'
import { withShop } from '../with-shop.ts'

const list = new Intl.ListFormat('en')

export async function run(args: string[]): Promise<void> {
  if (args.length > 0)
    throw new PlainError('remove-demo-content takes no arguments. Nothing was removed.')
  const { removed, keptArtists } = await withShop(async (payload) =>
    removeDemoContent(await createLocalReq({}, payload)),
  )
  const counts = Object.entries(removed)
    .filter(([, count]) => count > 0)
    .map(([things, count]) => `${count} ${count === 1 ? things.slice(0, -1) : things}`)

  console.log(
    counts.length > 0
      ? `Removed ${list.format(counts)}, with their files and the invented figures on the home page. They will not come back.`
      : 'There is no demo content to remove.',
  )
  for (const name of keptArtists) {
    console.log(
      `${name} is fictional, but an order that is not part of the demo refers to them. The profile stays in the CMS, unpublished and unavailable.`,
    )
  }
  if (counts.length > 0) {
    console.log(
      'The demo logins still work, so that you are not locked out. Once you have an admin account of your own, delete them under Users in the CMS: a live shop refuses to start with them.',
    )
  }
}
