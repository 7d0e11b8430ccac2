import * as z from 'zod/mini'
import { UNKNOWN_LANGUAGE } from './sings-in.ts'

/** By ISO 639 code, which is what artists and orders hold. Add to it freely, and remove nothing. */
export const LANGUAGES: Record<string, string> = {
  en: 'English',
  af: 'Afrikaans',
  sq: 'Albanian',
  am: 'Amharic',
  ar: 'Arabic',
  hy: 'Armenian',
  bn: 'Bengali',
  bs: 'Bosnian',
  bg: 'Bulgarian',
  yue: 'Cantonese',
  ca: 'Catalan',
  hr: 'Croatian',
  cs: 'Czech',
  da: 'Danish',
  nl: 'Dutch',
  et: 'Estonian',
  fil: 'Filipino',
  fi: 'Finnish',
  fr: 'French',
  ka: 'Georgian',
  de: 'German',
  el: 'Greek',
  gu: 'Gujarati',
  ht: 'Haitian Creole',
  haw: 'Hawaiian',
  he: 'Hebrew',
  hi: 'Hindi',
  hu: 'Hungarian',
  is: 'Icelandic',
  ig: 'Igbo',
  id: 'Indonesian',
  ga: 'Irish',
  it: 'Italian',
  ja: 'Japanese',
  ko: 'Korean',
  ku: 'Kurdish',
  lv: 'Latvian',
  lt: 'Lithuanian',
  ms: 'Malay',
  ml: 'Malayalam',
  zh: 'Mandarin',
  mi: 'Māori',
  mr: 'Marathi',
  ne: 'Nepali',
  no: 'Norwegian',
  fa: 'Persian',
  pl: 'Polish',
  pt: 'Portuguese',
  pa: 'Punjabi',
  ro: 'Romanian',
  ru: 'Russian',
  gd: 'Scottish Gaelic',
  sr: 'Serbian',
  sk: 'Slovak',
  sl: 'Slovenian',
  so: 'Somali',
  es: 'Spanish',
  sw: 'Swahili',
  sv: 'Swedish',
  ta: 'Tamil',
  te: 'Telugu',
  th: 'Thai',
  tr: 'Turkish',
  uk: 'Ukrainian',
  ur: 'Urdu',
  vi: 'Vietnamese',
  cy: 'Welsh',
  yi: 'Yiddish',
  yo: 'Yoruba',
  zu: 'Zulu',
}

export const MAX_LANGUAGES = 10
export const TOO_MANY_LANGUAGES = `Please choose up to ${MAX_LANGUAGES} languages`

export function languageName(code: string): string {
  return LANGUAGES[code] ?? code
}

/** Reads `Spanish` or ` ES ` as `es`. Anything else is left for validation. */
export function languageCode(typed: string): string {
  const text = typed.trim().toLowerCase()
  return Object.keys(LANGUAGES).find((code) => languageName(code).toLowerCase() === text) ?? text
}

export function isLanguage(code: string): boolean {
  return Object.hasOwn(LANGUAGES, code)
}

/** One language, by code or name. The empty text is no wish. */
export const languageSchema = z.string(UNKNOWN_LANGUAGE).check(
  z.overwrite(languageCode),
  z.refine((code) => !code || isLanguage(code), UNKNOWN_LANGUAGE),
)

/** Those that an artist offers. */
export const languagesSchema = z.array(languageSchema, UNKNOWN_LANGUAGE).check(
  z.overwrite((codes) => [...new Set(codes)].filter(Boolean)),
  z.maxLength(MAX_LANGUAGES, TOO_MANY_LANGUAGES),
)
