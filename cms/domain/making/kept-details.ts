import { AI_USE_LABELS, AI_USE_QUESTION, type AiUse } from './ai-use.ts'

export interface KeptDetails {
  title?: string | null
  lyrics?: string | null
  aiUse?: AiUse | null
}

export const TIMES_STAY_BEHIND =
  'Times belong to one recording, so a new file starts without any unless you paste LRC.'

/** What an upload form says about leaving each field empty. `aiUse` names the empty choice. */
export function whenLeftEmpty(kept: KeptDetails | null): {
  title?: string
  lyrics?: string
  aiUse: string
} {
  return {
    title: kept?.title ? `Left empty, it stays “${kept.title}”.` : undefined,
    lyrics: kept?.lyrics ? `Left empty, the present lyrics stay. ${TIMES_STAY_BEHIND}` : undefined,
    aiUse: kept?.aiUse ? `As before: ${AI_USE_LABELS[kept.aiUse]}` : AI_USE_QUESTION.unanswered,
  }
}
