import { MailDev } from 'maildev'
import { LOOPBACK } from '../../adapters/ports.ts'

const [mailDirectory, smtpPort, webPort] = process.argv.slice(2)

process.on('disconnect', () => process.exit())
if (!process.connected) process.exit()

await new MailDev({
  mailDirectory,
  smtp: Number(smtpPort),
  web: Number(webPort),
  ip: LOOPBACK,
  webIp: LOOPBACK,
  silent: true,
}).start()
process.send?.('ready')
