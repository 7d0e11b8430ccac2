import { styleText } from 'node:util'
import type { BasicSettings } from '../adapters/settings.ts'

export function printStep(text: string): void {
  console.log(`• ${text}`)
}

function printRow(label: string, text: string): void {
  console.log(`  ${label.padEnd(10)}${text}`)
}

/** Says where the shop is and, for a demo, how to get in. */
export async function printWelcome({ mode, shopUrl, dataDir }: BasicSettings): Promise<void> {
  console.log(`\n${styleText('bold', 'Serenade is open.')} Press Ctrl-C to stop it.\n`)
  printRow('Shop', shopUrl)
  printRow('CMS', `${shopUrl}/cms`)

  const demo =
    mode === 'demo' ? (await import('../demo/demo-file.ts')).readDemoFile(dataDir) : undefined
  if (demo) {
    if (demo.inboxUrl) printRow('Inbox', `${shopUrl}/demo/inbox`)
    printRow('Demo', `${shopUrl}/demo  (these logins, their two-factor codes, test cards)\n`)
    for (const [role, { email, password }] of Object.entries(demo.accounts)) {
      printRow(role, `${email.padEnd(28)}${password}`)
    }
  }
  console.log()
}
