import { S3 } from '@aws-sdk/client-s3'
import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { findPrograms } from '../../bin/find-program.js'
import { clientConfig } from '../../cms/adapters/bucket-store.ts'
import { findFreePort, LOOPBACK } from '../../cms/adapters/ports.ts'
import { endChild } from '../../cms/adapters/processes.ts'
import { scratchFolder } from '../support/scratch.ts'
import { waitFor } from '../support/wait-for.ts'

/** A real S3 server on loopback with one private bucket, for as long as the test lasts. */
export async function startSeaweed() {
  if (findPrograms('weed').length === 0) {
    throw new Error('SeaweedFS (`weed`) is not on the PATH. `npm run drills` installs it.')
  }
  const folder = scratchFolder()
  const [accessKey, secretKey] = [randomUUID(), randomUUID()]
  const identity = { name: 'shop', credentials: [{ accessKey, secretKey }], actions: ['Admin'] }
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities: [identity] }))

  const flags: Record<string, string | number> = {
    dir: '.',
    ip: LOOPBACK,
    'ip.bind': LOOPBACK,
    'master.telemetry': 'false',
    'master.volumeSizeLimitMB': 100,
    'volume.max': 30,
    s3: 'true',
    's3.config': 's3.json',
    's3.port.iceberg': 0,
  }
  for (const part of ['master', 'volume', 'filer', 's3']) {
    for (const port of ['port', 'port.grpc']) flags[`${part}.${port}`] = await findFreePort()
  }
  const args = Object.entries(flags).map(([name, value]) => `-${name}=${value}`)
  const server = spawn('weed', ['server', ...args], { cwd: folder, stdio: 'ignore' })
  const stop = () => endChild(server, 'SIGKILL')
  onTestFinished(stop)

  const [name, endpoint] = ['serenade', `http://${LOOPBACK}:${flags['s3.port']}`]
  const credentials = { accessKeyId: accessKey, secretAccessKey: secretKey }
  const s3 = new S3(clientConfig({ name, endpoint, region: 'us-east-1', credentials }))
  await waitFor('SeaweedFS', () => s3.createBucket({ Bucket: name }).catch(() => false), 90_000)
  return {
    stop,
    url: `${endpoint}/${name}`,
    /** Asks the server itself, since the shop hides a file as soon as its record is gone. */
    async holds(Key: string) {
      const { Contents = [] } = await s3.listObjectsV2({ Bucket: name, Prefix: Key })
      return Contents.some((object) => object.Key === Key)
    },
    settings: {
      S3_BUCKET: name,
      S3_ENDPOINT: endpoint,
      S3_ACCESS_KEY_ID: accessKey,
      S3_SECRET_ACCESS_KEY: secretKey,
    },
  }
}
