import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { SMTPServer } from 'smtp-server'
import { onTestFinished } from 'vitest'
import { scratchFolder } from './scratch.ts'

/** An address of this machine that the shop does not take for loopback. */
export const ELSEWHERE = '[::ffff:127.0.0.1]'

/** A certificate for that address, and the file by which a client can trust it. */
export function ownCertificate() {
  const folder = scratchFolder()
  const request = `req -x509 -newkey rsa:2048 -nodes -days 1 -keyout key.pem -out cert.pem
    -subj /CN=mail.test -addext subjectAltName=IP:::ffff:127.0.0.1`
  execFileSync('openssl', request.split(/\s+/), { cwd: folder, stdio: 'ignore' })
  const file = join(folder, 'cert.pem')
  return { key: readFileSync(join(folder, 'key.pem')), cert: readFileSync(file), file }
}

/** A real SMTP server on loopback, for as long as the test lasts. It has TLS only with a certificate. */
export async function startSmtpServer({ port = 0, certificate = undefined as any } = {}) {
  /** By recipient: the step at which their mail is refused, and the reply. */
  const refusals = new Map<string, { at: 'RCPT' | 'DATA'; reply: string }>()
  const logins: { password: string; secure: boolean }[] = []
  const mails: { to: string; greeting: string; source: string }[] = []

  function refusal(step: string, address: string) {
    const { at, reply = '' } = refusals.get(address) ?? {}
    if (at !== step) return undefined
    return Object.assign(new Error(reply.slice(4)), { responseCode: parseInt(reply) })
  }

  const server = new SMTPServer({
    ...(certificate
      ? { key: certificate.key, cert: certificate.cert }
      : { disabledCommands: ['STARTTLS'] }),
    authOptional: true,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth({ username, password }, { secure }, done) {
      logins.push({ password, secure })
      done(null, { user: username })
    },
    onRcptTo: ({ address }, _session, done) => done(refusal('RCPT', address)),
    async onData(stream, { envelope, hostNameAppearsAs }, done) {
      const [to, source] = [envelope.rcptTo[0].address, await text(stream)]
      const refused = refusal('DATA', to)
      if (!refused) mails.push({ to, greeting: hostNameAppearsAs, source })
      done(refused)
    },
  })
  // A client that distrusts the certificate hangs up, which the server reports as an error.
  server.on('error', () => {})
  await once(server.listen(port, '127.0.0.1'), 'listening')
  onTestFinished(() => new Promise<void>((resolve) => server.close(resolve)))
  const mailsTo = (address: string) => mails.filter(({ to }) => to === address)
  return { port: server.server.address().port as number, refusals, logins, mailsTo }
}
