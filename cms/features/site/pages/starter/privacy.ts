import { KEPT_DAYS } from '../../../../domain/artists/application.ts'

export const PRIVACY = {
  slug: 'privacy',
  title: 'Privacy Policy',
  description:
    'What {{brand name}} keeps about you and your story, who can see it, and how to have it deleted.',
  body: `People tell us things that they have told hardly anyone. This page says what {{brand name}} keeps, why, and who can see it.

## What we keep

- **Your account:** your name, your email address and, if you set a password, a scrambled form of it that cannot be turned back.
- **Your orders:** the story, the recipient’s name, your choices, messages with your artist, the finished song and a record of payments and refunds.
- **A recording of a name,** if you make one. One that is in no order or saved draft is removed after 30 days.
- **A gift page,** if you make one: your dedication, photos and spoken message, the name and address of the one person you ask us to mail it to, when it was first played, and their thank-you.
- **Memories** that family and friends add through your link, with the name they give. The artist sees only those you choose, and they are deleted with your account.
- **A delivery address,** only if your order includes a CD or a print.
- **Messages to us,** with the name, email address and phone number you give.
- **Security records,** such as the time and network address of logins, to protect your account and to spot fraud.

We use these to make and deliver your song, to answer you, to keep the shop safe and to keep our accounts. Your card number goes straight to Stripe and never reaches us.

## Who sees your story

The artist who is asked to make your song, and the administrators who look after orders. An artist sees nothing until you have paid. We never publish your story, and we do not sell anything about you. Others hear your song only through a gift link that you make, or in our sample library if you allow it; you can undo either at any time.

If you make a gift link, anyone who has that link can hear the song. If you write a review, it may appear on this site with the name you give, the occasion and the date.

## If you apply to make songs with us

We keep your application, with your name, email address and recordings, in order to decide on it. Only our staff read it and listen. A recording that you add and never send is removed after ${KEPT_DAYS.unsent} days. If we decline, we delete your recordings after ${KEPT_DAYS.recordings} days and the rest after ${KEPT_DAYS.application}. If you join us, the application stays until your account is deleted. Write to us to withdraw it sooner.

We record which version of our artist terms an artist accepted, and when. That record outlasts their account, without its name or address, because customers keep the rights that it grants.

## Emails that follow an order

Two days after your gift is first played, we may ask you once for a review. If you tick the box for it, we also send one reminder of an order that you left unfinished, or one ahead of next year’s date. We record when and where you ticked or unticked a box, and its words, until your account is deleted.

Each of these emails has a link that stops them all, and you can change your choices on your account page. We send none after a song in memory of someone, a refund or a dispute. They contain nothing that tells us whether you opened them.

## Who helps us

Stripe takes payments. Other companies host the site, store its files and deliver our email, and receive only what that work needs.

## Cookies and your browser

We set a cookie to keep you logged in, and may set one to recognise a device you have used before. There are no advertising or tracking cookies.

An unfinished order is saved in your browser, and with your account once you have one. That draft is removed when you pay, when you erase it, or 30 days after you last changed it. Logging out removes it from the browser.

Words that you type into another form and do not send stay in your browser, so that they are not lost. They are removed when you send them or log out, and are not offered again after 7 days.

## Your choices

You can delete your account once your paid orders have been delivered or refunded. Download your songs first. We keep the records of payments that tax and accounting law require.

To get a copy of what we hold, to correct it or to ask anything about this page, write to {{support address}}. You may also complain to the data protection authority where you live.`,
} as const
