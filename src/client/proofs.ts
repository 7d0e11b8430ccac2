import { atom, onMount } from 'nanostores'
import { http } from '../../cms/browser/http.ts'
import type { Proofs } from '../../cms/domain/accounts/proof.ts'

/** Until the shop has said which of them this account can give, both are offered. */
export const $proofs = atom<Proofs>({ password: true, code: true })

export function loadProofs(): void {
  http.get<Proofs>('/api/users/proofs').then(
    (proofs) => $proofs.set(proofs),
    () => undefined,
  )
}

onMount($proofs, loadProofs)
