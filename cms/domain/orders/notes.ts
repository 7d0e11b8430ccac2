export const NOTES_MAX = 5000
