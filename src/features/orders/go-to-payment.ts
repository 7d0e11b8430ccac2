import { useEffect, useState } from 'react'
import { http } from '../../../cms/browser/http.ts'
import { toast } from '../../client/toast.ts'

export const NO_CHECKOUT_URL = 'Failed to get checkout URL. Please try again.'

/** Whether work is under way that ends by leaving the page. Back from Stripe clears it. */
export function useLeaving(): [boolean, (leaving: boolean) => void] {
  const [leaving, setLeaving] = useState(false)
  useEffect(() => {
    const reset = ({ persisted }: PageTransitionEvent): void => {
      if (persisted) setLeaving(false)
    }
    addEventListener('pageshow', reset)
    return () => removeEventListener('pageshow', reset)
  }, [])
  return [leaving, setLeaving]
}

/** Asks for a checkout and goes there. False if the response named none. */
export async function goToPayment(path: string, body?: object): Promise<boolean> {
  const { url } = await http.post<{ url?: string }>(path, body)
  if (!url) return false
  toast('Redirecting to secure payment...')
  location.assign(url)
  return true
}
