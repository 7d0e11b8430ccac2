import type { PayloadRequest } from 'payload'
import { isStaffRole, type Role } from '../domain/accounts/roles.ts'

/** Fits a collection, a global, a field and an endpoint alike. */
export type Rule = (args: { req: Pick<PayloadRequest, 'user'> }) => boolean

/**
 * The role whose powers this login has. Staff who have not passed TOTP in it have only a
 * customer's: `mfaPassed` is set by the login strategy and is never stored on the user.
 */
function actingRole(user: PayloadRequest['user']): Role | null {
  if (!user) return null
  const passed = 'mfaPassed' in user && user.mfaPassed === true
  return isStaffRole(user.role) && !passed ? 'customer' : user.role
}

export const anyone: Rule = () => true
export const nobody: Rule = () => false
export const loggedIn: Rule = ({ req }) => Boolean(req.user)
export const artists: Rule = ({ req }) => actingRole(req.user) === 'artist'
export const admins: Rule = ({ req }) => actingRole(req.user) === 'admin'
export const adminsAndArtists: Rule = (args) => admins(args) || artists(args)
/** The site's content is for editors and admins. */
export const editors: Rule = (args) => admins(args) || actingRole(args.req.user) === 'editor'
/** Orders, customers and their messages are for support and admins. Money is for admins alone. */
export const supportDesk: Rule = (args) => admins(args) || actingRole(args.req.user) === 'support'
/** Everyone who may enter the CMS, which by itself allows nothing there. */
export const staff: Rule = ({ req }) => isStaffRole(actingRole(req.user) ?? 'customer')

/** Staff, before TOTP as well: only for setting it up and passing it. */
export const staffAccounts: Rule = ({ req }) => isStaffRole(req.user?.role ?? 'customer')
/** Has given every proof that their account asks for, and so may change the account itself. */
export const fullyLoggedIn: Rule = (args) => (staffAccounts(args) ? staff(args) : loggedIn(args))
