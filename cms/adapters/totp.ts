import { generateSecret, generateURI, verify } from 'otplib'

const STEP_SECONDS = 30

export function newTotpSecret(): string {
  return generateSecret()
}

/** What the QR code holds. A colon would end the issuer early. */
export function totpUri(issuer: string, label: string, secret: string): string {
  return generateURI({ issuer: issuer.replaceAll(':', ' '), label, secret })
}

/** The time step that a 6-digit code belongs to, allowing one step of drift each way, or null. */
export async function stepOfCode(secret: string, code: string): Promise<number | null> {
  const result = await verify({ secret, token: code, epochTolerance: STEP_SECONDS })
  return result.valid && 'timeStep' in result ? result.timeStep : null
}
