// A visitor in a thread of their own, so that the benchmark's other work does not count as delay.
import { Agent, get } from 'node:http'
import { parentPort, workerData } from 'node:worker_threads'

const EVERY_MS = 10
const agent = new Agent({ keepAlive: true })
const visits: Promise<number>[] = []

function visit() {
  const start = performance.now()
  return new Promise<number>((resolve, reject) => {
    get(workerData, { agent, headers: { 'accept-encoding': 'br' } }, (response) => {
      if (response.statusCode !== 200) reject(new Error(`A page returned ${response.statusCode}`))
      response.resume().on('end', () => resolve(performance.now() - start))
    }).on('error', reject)
  })
}

await visit()
// By the clock and not one after another, so that a stall counts for every visitor who meets it.
const timer = setInterval(() => visits.push(visit()), EVERY_MS)
parentPort!.postMessage('watching')
parentPort!.once('message', async () => {
  clearInterval(timer)
  parentPort!.postMessage(await Promise.all(visits))
})
