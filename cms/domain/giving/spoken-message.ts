import { recordingKind } from '../files/recording.ts'
import { GIFT_LIMITS } from './gift.ts'

export const SPOKEN_MESSAGE = recordingKind(GIFT_LIMITS.messageSeconds, 'a message')
