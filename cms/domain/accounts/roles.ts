export const ROLES = ['customer', 'artist', 'editor', 'support', 'admin'] as const
export type Role = (typeof ROLES)[number]

export const ROLE_LABELS: Record<Role, string> = {
  customer: 'Customer',
  artist: 'Artist',
  editor: 'Editor',
  support: 'Support',
  admin: 'Admin',
}

/** Staff work in the CMS, and have power only in a login that has passed TOTP. */
export function isStaffRole(role: Role): boolean {
  return role === 'editor' || role === 'support' || role === 'admin'
}

/** Where someone who works for the shop does that work. */
export const WORKPLACES = {
  artist: '/studio',
  editor: '/cms',
  support: '/cms',
  admin: '/cms',
  customer: null,
}

/** The only lists of the CMS that support can open. */
export const SUPPORT_COLLECTIONS = ['orders', 'contact-messages']
