import type { Config } from 'payload'

export const cmsLook: NonNullable<Config['admin']> = {
  avatar: 'default',
  theme: 'light',
  dateFormat: 'MMM d, yyyy, h:mm a',
  meta: {
    titleSuffix: '· CMS',
    icons: [{ rel: 'icon', type: 'image/png', url: '/api/brand-pictures/icon.png' }],
    defaultOGImageType: 'off',
  },
  components: {
    graphics: {
      Icon: '/features/platform/brand/cms/Logo.tsx#Icon',
      Logo: '/features/platform/brand/cms/Logo.tsx#Logo',
    },
    logout: { Button: '/features/platform/cms-look/LogOut.tsx#LogOutButton' },
    views: { logout: { Component: '/features/platform/cms-look/LogOut.tsx#LogOutView' } },
    providers: ['/features/platform/cms-look/InputAids.tsx#InputAids'],
    beforeNavLinks: ['/features/platform/brand/cms/Logo.tsx#Logo'],
  },
}
