import { MailDev } from 'maildev'
import { LOOPBACK } from '../../adapters/ports.ts'

export type InboxReport = { smtp: number; web: number } | { failure: string }

const [mailDirectory, smtpPort, webPort] = process.argv.slice(2)

process.on('disconnect', () => process.exit())
if (!process.connected) process.exit()

try {
  const { smtp, api } = await new MailDev({
    mailDirectory,
    smtp: Number(smtpPort),
    web: Number(webPort),
    ip: LOOPBACK,
    webIp: LOOPBACK,
    silent: true,
  }).start()
  process.send?.({ smtp: smtp.getPort(), web: Number(api?.getPort()) } satisfies InboxReport)
} catch (error) {
  process.send?.({ failure: (error as Error).message } satisfies InboxReport)
}
