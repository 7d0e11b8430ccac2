import { OrderTicket as OrderTicket_dc3a69d7dd6b2639c1d4774a29b04fef } from '../../../features/order-desk/cms/OrderTicket.tsx'
import { MoneyCell as MoneyCell_8e0789950adf8cdaef57a53582f91722 } from '../../../features/order-desk/cms/MoneyCell.tsx'
import { OrderListLinks as OrderListLinks_bfdd645584316d501e08eae3c4e7ac0e } from '../../../features/order-desk/cms/OrderListLinks.tsx'
import { Balances as Balances_4cb738acf43402e625a989086472d653 } from '../../../features/earnings/cms/Balances.tsx'
import { CommentCell as CommentCell_e7b505f9b4ae2b7dc198b25fe5481453 } from '../../../features/reviews/ReviewCells.tsx'
import { DecisionCell as DecisionCell_e7b505f9b4ae2b7dc198b25fe5481453 } from '../../../features/reviews/ReviewCells.tsx'
import { ReviewQueue as ReviewQueue_75d59943814d7952d2fbd59aa67d2aae } from '../../../features/reviews/ReviewQueue.tsx'
import { AnsweredCell as AnsweredCell_3e014366a9cbd6085e2d69273d1a63d3 } from '../../../features/contact/AnsweredCell.tsx'
import { WorkloadPanel as WorkloadPanel_1268301536cea3d099d05159388c724f } from '../../../features/artists/WorkloadPanel.tsx'
import { AvailabilityCell as AvailabilityCell_b99465db721054d435c21868c8af3718 } from '../../../features/artists/StandingCells.tsx'
import { RatingCell as RatingCell_b99465db721054d435c21868c8af3718 } from '../../../features/artists/StandingCells.tsx'
import { ViewOnSite as ViewOnSite_eabb9d3952b7c7d6dcacdae7723252ee } from '../../../features/publishing/ViewOnSite.tsx'
import { SamplePlayer as SamplePlayer_fcc825e4b6d4ec0475cdd7fe19ca9bbf } from '../../../features/samples/SamplePlayer.tsx'
import { PhotoCell as PhotoCell_5bf52377eb83940aa938f86746169911 } from '../../../features/photos/PhotoCell.tsx'
import { DollarsCell as DollarsCell_0912f3a43f6cfe7c0d4b50853dbd0caf } from '../../../features/catalogue/Dollars.tsx'
import { DollarsField as DollarsField_0912f3a43f6cfe7c0d4b50853dbd0caf } from '../../../features/catalogue/Dollars.tsx'
import { YesNoCell as YesNoCell_faa3e89e5200685579b27b7fe4e71787 } from '../../../features/cms-look/YesNoCell.tsx'
import { ReferenceList as ReferenceList_6b899d0176a650e1930c385c71dde746 } from '../../../features/copy/ReferenceList.tsx'
import { NoButton as NoButton_85428021e6e0e07d3ee6d61a6022a299 } from '../../../features/pages/NoButton.tsx'
import { RscEntryLexicalCell as RscEntryLexicalCell_44fe37237e0ebf4470c9990d8cb7b07e } from '@payloadcms/richtext-lexical/rsc'
import { RscEntryLexicalField as RscEntryLexicalField_44fe37237e0ebf4470c9990d8cb7b07e } from '@payloadcms/richtext-lexical/rsc'
import { LexicalDiffComponent as LexicalDiffComponent_44fe37237e0ebf4470c9990d8cb7b07e } from '@payloadcms/richtext-lexical/rsc'
import { FixedToolbarFeatureClient as FixedToolbarFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { LinkFeatureClient as LinkFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { OrderedListFeatureClient as OrderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { UnorderedListFeatureClient as UnorderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { BoldFeatureClient as BoldFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { ItalicFeatureClient as ItalicFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { HeadingFeatureClient as HeadingFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { ParagraphFeatureClient as ParagraphFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { AccountActions as AccountActions_9eb9e9cac22bbcd0d4ebf8c8742cb64f } from '../../../features/accounts/AccountActions.tsx'
import { LogOutButton as LogOutButton_fb8b1cf30eaac88fddfe6302af4eb172 } from '../../../features/cms-look/LogOut.tsx'
import { Icon as Icon_e4616ea0039bd6fc2870f35e5629f4c2 } from '../../../features/cms-look/Logo.tsx'
import { Logo as Logo_e4616ea0039bd6fc2870f35e5629f4c2 } from '../../../features/cms-look/Logo.tsx'
import { PublicationStatus as PublicationStatus_d2a5a1f9d3207a04b402f10cec902978 } from '../../../features/publishing/PublicationStatus.tsx'
import { MorningPage as MorningPage_f404eb0415c29b860cfdcb51ac8a79fb } from '../../../features/morning/cms/MorningPage.tsx'
import { KeepFocus as KeepFocus_1a7a60a4b3fa1c93a8d5aa9e1f990ce1 } from '../../../features/cms-look/KeepFocus.tsx'
import { LogOutView as LogOutView_fb8b1cf30eaac88fddfe6302af4eb172 } from '../../../features/cms-look/LogOut.tsx'
import { CollectionCards as CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1 } from '@payloadcms/next/rsc'

/** @type import('payload').ImportMap */
export const importMap = {
  "/features/order-desk/cms/OrderTicket.tsx#OrderTicket": OrderTicket_dc3a69d7dd6b2639c1d4774a29b04fef,
  "/features/order-desk/cms/MoneyCell.tsx#MoneyCell": MoneyCell_8e0789950adf8cdaef57a53582f91722,
  "/features/order-desk/cms/OrderListLinks.tsx#OrderListLinks": OrderListLinks_bfdd645584316d501e08eae3c4e7ac0e,
  "/features/earnings/cms/Balances.tsx#Balances": Balances_4cb738acf43402e625a989086472d653,
  "/features/reviews/ReviewCells.tsx#CommentCell": CommentCell_e7b505f9b4ae2b7dc198b25fe5481453,
  "/features/reviews/ReviewCells.tsx#DecisionCell": DecisionCell_e7b505f9b4ae2b7dc198b25fe5481453,
  "/features/reviews/ReviewQueue.tsx#ReviewQueue": ReviewQueue_75d59943814d7952d2fbd59aa67d2aae,
  "/features/contact/AnsweredCell.tsx#AnsweredCell": AnsweredCell_3e014366a9cbd6085e2d69273d1a63d3,
  "/features/artists/WorkloadPanel.tsx#WorkloadPanel": WorkloadPanel_1268301536cea3d099d05159388c724f,
  "/features/artists/StandingCells.tsx#AvailabilityCell": AvailabilityCell_b99465db721054d435c21868c8af3718,
  "/features/artists/StandingCells.tsx#RatingCell": RatingCell_b99465db721054d435c21868c8af3718,
  "/features/publishing/ViewOnSite.tsx#ViewOnSite": ViewOnSite_eabb9d3952b7c7d6dcacdae7723252ee,
  "/features/samples/SamplePlayer.tsx#SamplePlayer": SamplePlayer_fcc825e4b6d4ec0475cdd7fe19ca9bbf,
  "/features/photos/PhotoCell.tsx#PhotoCell": PhotoCell_5bf52377eb83940aa938f86746169911,
  "/features/catalogue/Dollars.tsx#DollarsCell": DollarsCell_0912f3a43f6cfe7c0d4b50853dbd0caf,
  "/features/catalogue/Dollars.tsx#DollarsField": DollarsField_0912f3a43f6cfe7c0d4b50853dbd0caf,
  "/features/cms-look/YesNoCell.tsx#YesNoCell": YesNoCell_faa3e89e5200685579b27b7fe4e71787,
  "/features/copy/ReferenceList.tsx#ReferenceList": ReferenceList_6b899d0176a650e1930c385c71dde746,
  "/features/pages/NoButton.tsx#NoButton": NoButton_85428021e6e0e07d3ee6d61a6022a299,
  "@payloadcms/richtext-lexical/rsc#RscEntryLexicalCell": RscEntryLexicalCell_44fe37237e0ebf4470c9990d8cb7b07e,
  "@payloadcms/richtext-lexical/rsc#RscEntryLexicalField": RscEntryLexicalField_44fe37237e0ebf4470c9990d8cb7b07e,
  "@payloadcms/richtext-lexical/rsc#LexicalDiffComponent": LexicalDiffComponent_44fe37237e0ebf4470c9990d8cb7b07e,
  "@payloadcms/richtext-lexical/client#FixedToolbarFeatureClient": FixedToolbarFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#LinkFeatureClient": LinkFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#OrderedListFeatureClient": OrderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#UnorderedListFeatureClient": UnorderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#BoldFeatureClient": BoldFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#ItalicFeatureClient": ItalicFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#HeadingFeatureClient": HeadingFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#ParagraphFeatureClient": ParagraphFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "/features/accounts/AccountActions.tsx#AccountActions": AccountActions_9eb9e9cac22bbcd0d4ebf8c8742cb64f,
  "/features/cms-look/LogOut.tsx#LogOutButton": LogOutButton_fb8b1cf30eaac88fddfe6302af4eb172,
  "/features/cms-look/Logo.tsx#Icon": Icon_e4616ea0039bd6fc2870f35e5629f4c2,
  "/features/cms-look/Logo.tsx#Logo": Logo_e4616ea0039bd6fc2870f35e5629f4c2,
  "/features/publishing/PublicationStatus.tsx#PublicationStatus": PublicationStatus_d2a5a1f9d3207a04b402f10cec902978,
  "/features/morning/cms/MorningPage.tsx#MorningPage": MorningPage_f404eb0415c29b860cfdcb51ac8a79fb,
  "/features/cms-look/KeepFocus.tsx#KeepFocus": KeepFocus_1a7a60a4b3fa1c93a8d5aa9e1f990ce1,
  "/features/cms-look/LogOut.tsx#LogOutView": LogOutView_fb8b1cf30eaac88fddfe6302af4eb172,
  "@payloadcms/next/rsc#CollectionCards": CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1
}
