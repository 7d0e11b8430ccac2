import { toast } from './toast.ts'

export async function copyLink(url: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(url)
    toast('Link copied')
  } catch {
    toast('Please select the link and copy it yourself.', { tone: 'warning' })
  }
}
