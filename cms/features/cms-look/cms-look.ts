import type { Config } from 'payload'

export const cmsLook: Config['admin'] = {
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
      Icon: '/features/cms-look/Logo.tsx#Icon',
      Logo: '/features/cms-look/Logo.tsx#Logo',
    },
    logout: { Button: '/features/cms-look/LogOut.tsx#LogOutButton' },
    views: { logout: { Component: '/features/cms-look/LogOut.tsx#LogOutView' } },
    providers: ['/features/cms-look/KeepFocus.tsx#KeepFocus'],
    beforeNavLinks: ['/features/cms-look/Logo.tsx#Logo'],
    beforeDashboard: ['/features/morning/cms/MorningPage.tsx#MorningPage'],
    actions: ['/features/publishing/PublicationStatus.tsx#PublicationStatus'],
  },
}
