import type { Config } from 'payload'

export const cmsLook: NonNullable<Config['admin']> = {
  avatar: 'default',
  theme: 'light',
  dateFormat: 'MMM d, yyyy, h:mm a',
  meta: {
    titleSuffix: '· CMS',
    icons: [{ rel: 'icon', type: 'image/svg+xml', url: '/favicon.svg' }],
    defaultOGImageType: 'off',
  },
  components: {
    graphics: {
      Icon: '/features/platform/cms-look/Logo.tsx#Icon',
      Logo: '/features/platform/cms-look/Logo.tsx#Logo',
    },
    logout: { Button: '/features/platform/cms-look/LogOut.tsx#LogOutButton' },
    views: { logout: { Component: '/features/platform/cms-look/LogOut.tsx#LogOutView' } },
    providers: ['/features/platform/cms-look/InputAids.tsx#InputAids'],
    beforeNavLinks: ['/features/platform/cms-look/Logo.tsx#Logo'],
  },
}
