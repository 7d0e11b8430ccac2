import { OrderTicket as OrderTicket_b88e786a5b8e158ecfdd8d2308730ad3 } from '../../../features/desks/order-desk/cms/OrderTicket.tsx'
import { SoldNameCell as SoldNameCell_79af6de8257eead2df25be7f48aa025f } from '../../../features/orders/record/SoldNameCell.tsx'
import { MoneyCell as MoneyCell_a6c3e9bd86f50d3a9db44c1648345d2b } from '../../../features/platform/cms-fields/MoneyCell.tsx'
import { OrderNotes as OrderNotes_73e19ff06f9cd461fa6e88686995a5cd } from '../../../features/desks/order-desk/cms/OrderNotes.tsx'
import { OrderListLinks as OrderListLinks_e58bd1378e4ec54d53267326238ae5b5 } from '../../../features/desks/order-desk/cms/OrderListLinks.tsx'
import { NoButton as NoButton_aeab9cf6743a3fe7fc1b0bf5866fd250 } from '../../../features/site/pages/NoButton.tsx'
import { Balances as Balances_750f245d017642b7121e33e3a3622012 } from '../../../features/making/earnings/cms/Balances.tsx'
import { CommentCell as CommentCell_ce9e88c0d96b505fcc9f43c6f94a2cc3 } from '../../../features/giving/reviews/ReviewCells.tsx'
import { OptionCell as OptionCell_d4d9e6bb886a4404feac9fadd5c698bb } from '../../../features/site/song-options/OptionViews.tsx'
import { OptionField as OptionField_d4d9e6bb886a4404feac9fadd5c698bb } from '../../../features/site/song-options/OptionViews.tsx'
import { DecisionCell as DecisionCell_ce9e88c0d96b505fcc9f43c6f94a2cc3 } from '../../../features/giving/reviews/ReviewCells.tsx'
import { ReviewQueue as ReviewQueue_04b147bfb2a10d48ce75962ac0e52538 } from '../../../features/giving/reviews/ReviewQueue.tsx'
import { ContactSheet as ContactSheet_ded2d6bc3c19751ddf2b358e8187d10a } from '../../../features/desks/customers/cms/ContactSheet.tsx'
import { AnsweredCell as AnsweredCell_ec3142cb79e2813332f67a1f1af4a929 } from '../../../features/site/contact/AnsweredCell.tsx'
import { ShopTimeCell as ShopTimeCell_3af8a3b7b1ce9d3ae66b5b8ff1820c6e } from '../../../features/platform/publishing/ShopTime.tsx'
import { ShopTimeField as ShopTimeField_3af8a3b7b1ce9d3ae66b5b8ff1820c6e } from '../../../features/platform/publishing/ShopTime.tsx'
import { OnSaleCell as OnSaleCell_d4d9e6bb886a4404feac9fadd5c698bb } from '../../../features/site/song-options/OptionViews.tsx'
import { YesNoCell as YesNoCell_8272c92bb200c873708d2a0a02bd09ac } from '../../../features/platform/cms-fields/YesNoCell.tsx'
import { EditItsPage as EditItsPage_69d2c513a07e5d5c6b3a18d59a20830f } from '../../../features/site/song-options/EditItsPage.tsx'
import { TextListField as TextListField_4a1b9f9298031335c6e5dafe017f25aa } from '../../../features/platform/cms-fields/TextListField.tsx'
import { GroupError as GroupError_59dc6983159f5d92447c1723136a8287 } from '../../../features/platform/cms-fields/GroupError.tsx'
import { ViewOnSite as ViewOnSite_dbc790bf5144dc790c9476b9ac545dcc } from '../../../features/platform/publishing/ViewOnSite.tsx'
import { ScheduleButton as ScheduleButton_6ac2ea19c9afc48845c168beb8b4a3c3 } from '../../../features/platform/scheduling/ScheduleButton.tsx'
import { RequestPanel as RequestPanel_cc3b9471ec926d9a07e57f360d54f40f } from '../../../features/site/artists/RequestPanel.tsx'
import { LanguagesCell as LanguagesCell_32fd156ecce9d115adedccaeb848aaac } from '../../../features/site/artists/LanguageViews.tsx'
import { LanguagesField as LanguagesField_32fd156ecce9d115adedccaeb848aaac } from '../../../features/site/artists/LanguageViews.tsx'
import { WorkloadPanel as WorkloadPanel_eaf501f0eac4c1f328b9e9f6c6b665e5 } from '../../../features/site/artists/WorkloadPanel.tsx'
import { AvailabilityCell as AvailabilityCell_d3c3c412c46841468d866b99da53e7a3 } from '../../../features/site/artists/StandingCells.tsx'
import { TermsPanel as TermsPanel_aac12674c701f110f4faab06702e2fd3 } from '../../../features/site/artist-terms/TermsPanel.tsx'
import { RatingCell as RatingCell_d3c3c412c46841468d866b99da53e7a3 } from '../../../features/site/artists/StandingCells.tsx'
import { RatesPanel as RatesPanel_686c992750b51bcca3542884456685a8 } from '../../../features/site/artists/RatesPanel.tsx'
import { InviteMany as InviteMany_6719320daa55104452607f67d2a86da8 } from '../../../features/site/applications/cms/InviteMany.tsx'
import { SamplePlayer as SamplePlayer_f253dec19ec9e7a315f40911984c9b9f } from '../../../features/site/samples/SamplePlayer.tsx'
import { PhotoCell as PhotoCell_76e3caea9d00150dda8214c633a7f036 } from '../../../features/site/photos/PhotoCell.tsx'
import { ApplicationSheet as ApplicationSheet_575c60a2a202cc5f78a2566ab148b487 } from '../../../features/site/applications/cms/ApplicationSheet.tsx'
import { StatusCell as StatusCell_cfbdc0f8ec740f77b18ae2ac11fc6323 } from '../../../features/site/applications/cms/StatusCell.tsx'
import { AmountField as AmountField_6caafe2dbe1f2a7542ea140c91ac175b } from '../../../features/platform/cms-fields/AmountField.tsx'
import { TaxCodeField as TaxCodeField_0b2e357c14069ead0adefbb71eccd73a } from '../../../features/site/catalogue/TaxCodeField.tsx'
import { DayCell as DayCell_db7af61966affd140945575826e7af23 } from '../../../features/payments/discounts/DiscountViews.tsx'
import { DayField as DayField_3788aabd408887ff6af7895793b0fc37 } from '../../../features/payments/discounts/DiscountInputs.tsx'
import { StateCell as StateCell_db7af61966affd140945575826e7af23 } from '../../../features/payments/discounts/DiscountViews.tsx'
import { SizeCell as SizeCell_db7af61966affd140945575826e7af23 } from '../../../features/payments/discounts/DiscountViews.tsx'
import { UsesCell as UsesCell_db7af61966affd140945575826e7af23 } from '../../../features/payments/discounts/DiscountViews.tsx'
import { UsesPanel as UsesPanel_3788aabd408887ff6af7895793b0fc37 } from '../../../features/payments/discounts/DiscountInputs.tsx'
import { SwitchCell as SwitchCell_318a6958c78fe7708cde5b6dfe82c2b4 } from '../../../features/platform/mail-wording/SwitchCell.tsx'
import { MailPreview as MailPreview_b3832988895154ac0defec45b2995e3e } from '../../../features/platform/mail-wording/MailPreview.tsx'
import { MailReferences as MailReferences_174082a9f4838268e44e9a3187f03b0c } from '../../../features/platform/mail-wording/MailReferences.tsx'
import { BlockLabel as BlockLabel_eba732ed0d9baae15b280ae6022961e2 } from '../../../features/site/blocks/BlockLabel.tsx'
import { RscEntryLexicalCell as RscEntryLexicalCell_44fe37237e0ebf4470c9990d8cb7b07e } from '@payloadcms/richtext-lexical/rsc'
import { RscEntryLexicalField as RscEntryLexicalField_44fe37237e0ebf4470c9990d8cb7b07e } from '@payloadcms/richtext-lexical/rsc'
import { LexicalDiffComponent as LexicalDiffComponent_44fe37237e0ebf4470c9990d8cb7b07e } from '@payloadcms/richtext-lexical/rsc'
import { FixedToolbarFeatureClient as FixedToolbarFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { LinkFeatureClient as LinkFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { IndentFeatureClient as IndentFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { OrderedListFeatureClient as OrderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { UnorderedListFeatureClient as UnorderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { BoldFeatureClient as BoldFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { ItalicFeatureClient as ItalicFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { BlockquoteFeatureClient as BlockquoteFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { HeadingFeatureClient as HeadingFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { ParagraphFeatureClient as ParagraphFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { ReferenceList as ReferenceList_7e508607ba35ad50f33d8e77d39bbc6c } from '../../../features/site/copy/ReferenceList.tsx'
import { VersionText as VersionText_33fc2ab0d57666aba7d1868a37d57dee } from '../../../features/site/artist-terms/VersionText.tsx'
import { AccountActions as AccountActions_85b1c94d4bc6add0417af977a0e50824 } from '../../../features/accounts/users/AccountActions.tsx'
import { SendAgain as SendAgain_ca025e24f7b5af61b70ef43ab95e8ba2 } from '../../../features/platform/mail/SendAgain.tsx'
import { SendAllAgain as SendAllAgain_ca025e24f7b5af61b70ef43ab95e8ba2 } from '../../../features/platform/mail/SendAgain.tsx'
import { TaxPanel as TaxPanel_df6a38d305c8b4179881e699831977d1 } from '../../../features/payments/tax/TaxPanel.tsx'
import { ColourChoices as ColourChoices_2a70366ec8121d1dddb6676265f6bfca } from '../../../features/platform/brand/cms/ColourChoices.tsx'
import { TimeZoneField as TimeZoneField_70d6dce9d18783413a979ef6e82cda19 } from '../../../features/platform/shop-settings/TimeZoneField.tsx'
import { CurrencyField as CurrencyField_dffe1d2fa8ae8a0e286391a131556042 } from '../../../features/platform/shop-settings/CurrencyField.tsx'
import { MenuRowLabel as MenuRowLabel_e84f971ae2a7e5445dd578cbea3c3bd6 } from '../../../features/site/menus/MenuRowLabel.tsx'
import { LogOutButton as LogOutButton_fc61aacdc41da9bf67fb924847d36177 } from '../../../features/platform/cms-look/LogOut.tsx'
import { Icon as Icon_cf7c0278f2284506e2af5f374b38585d } from '../../../features/platform/brand/cms/Logo.tsx'
import { Logo as Logo_cf7c0278f2284506e2af5f374b38585d } from '../../../features/platform/brand/cms/Logo.tsx'
import { PublicationStatus as PublicationStatus_ae249baf2809b2af0f597821958c58ed } from '../../../features/platform/publishing/PublicationStatus.tsx'
import { BooksLinks as BooksLinks_1729b27eea2e4308642da28549c4ef27 } from '../../../features/desks/statements/cms/BooksLinks.tsx'
import { MorningPage as MorningPage_d3548588eb75db77f7dc8065005e219b } from '../../../features/desks/morning/cms/MorningPage.tsx'
import { CustomersLink as CustomersLink_f33c45e4fb1a44e7931b7e3f78f1d919 } from '../../../features/desks/customers/cms/CustomersLink.tsx'
import { InputAids as InputAids_6fcf06f03cadedf8f75925af28ea1018 } from '../../../features/platform/cms-look/InputAids.tsx'
import { LogOutView as LogOutView_fc61aacdc41da9bf67fb924847d36177 } from '../../../features/platform/cms-look/LogOut.tsx'
import { CustomersView as CustomersView_ff084c4eb2ec7dc6840f43f04db3a608 } from '../../../features/desks/customers/cms/CustomersView.tsx'
import { StatementView as StatementView_8b725f94a5ed91d1394db85b9c775d5e } from '../../../features/desks/statements/cms/StatementView.tsx'
import { VisitsView as VisitsView_a02bd4770298896cbe8fa3e3c293ab05 } from '../../../features/desks/visits/cms/VisitsView.tsx'
import { PayoutsView as PayoutsView_1ba5f79277de34f69f58f05b3d8af530 } from '../../../features/making/payouts/cms/PayoutsView.tsx'
import { CollectionCards as CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1 } from '@payloadcms/next/rsc'

/** @type import('payload').ImportMap */
export const importMap = {
  "/features/desks/order-desk/cms/OrderTicket.tsx#OrderTicket": OrderTicket_b88e786a5b8e158ecfdd8d2308730ad3,
  "/features/orders/record/SoldNameCell.tsx#SoldNameCell": SoldNameCell_79af6de8257eead2df25be7f48aa025f,
  "/features/platform/cms-fields/MoneyCell.tsx#MoneyCell": MoneyCell_a6c3e9bd86f50d3a9db44c1648345d2b,
  "/features/desks/order-desk/cms/OrderNotes.tsx#OrderNotes": OrderNotes_73e19ff06f9cd461fa6e88686995a5cd,
  "/features/desks/order-desk/cms/OrderListLinks.tsx#OrderListLinks": OrderListLinks_e58bd1378e4ec54d53267326238ae5b5,
  "/features/site/pages/NoButton.tsx#NoButton": NoButton_aeab9cf6743a3fe7fc1b0bf5866fd250,
  "/features/making/earnings/cms/Balances.tsx#Balances": Balances_750f245d017642b7121e33e3a3622012,
  "/features/giving/reviews/ReviewCells.tsx#CommentCell": CommentCell_ce9e88c0d96b505fcc9f43c6f94a2cc3,
  "/features/site/song-options/OptionViews.tsx#OptionCell": OptionCell_d4d9e6bb886a4404feac9fadd5c698bb,
  "/features/site/song-options/OptionViews.tsx#OptionField": OptionField_d4d9e6bb886a4404feac9fadd5c698bb,
  "/features/giving/reviews/ReviewCells.tsx#DecisionCell": DecisionCell_ce9e88c0d96b505fcc9f43c6f94a2cc3,
  "/features/giving/reviews/ReviewQueue.tsx#ReviewQueue": ReviewQueue_04b147bfb2a10d48ce75962ac0e52538,
  "/features/desks/customers/cms/ContactSheet.tsx#ContactSheet": ContactSheet_ded2d6bc3c19751ddf2b358e8187d10a,
  "/features/site/contact/AnsweredCell.tsx#AnsweredCell": AnsweredCell_ec3142cb79e2813332f67a1f1af4a929,
  "/features/platform/publishing/ShopTime.tsx#ShopTimeCell": ShopTimeCell_3af8a3b7b1ce9d3ae66b5b8ff1820c6e,
  "/features/platform/publishing/ShopTime.tsx#ShopTimeField": ShopTimeField_3af8a3b7b1ce9d3ae66b5b8ff1820c6e,
  "/features/site/song-options/OptionViews.tsx#OnSaleCell": OnSaleCell_d4d9e6bb886a4404feac9fadd5c698bb,
  "/features/platform/cms-fields/YesNoCell.tsx#YesNoCell": YesNoCell_8272c92bb200c873708d2a0a02bd09ac,
  "/features/site/song-options/EditItsPage.tsx#EditItsPage": EditItsPage_69d2c513a07e5d5c6b3a18d59a20830f,
  "/features/platform/cms-fields/TextListField.tsx#TextListField": TextListField_4a1b9f9298031335c6e5dafe017f25aa,
  "/features/platform/cms-fields/GroupError.tsx#GroupError": GroupError_59dc6983159f5d92447c1723136a8287,
  "/features/platform/publishing/ViewOnSite.tsx#ViewOnSite": ViewOnSite_dbc790bf5144dc790c9476b9ac545dcc,
  "/features/platform/scheduling/ScheduleButton.tsx#ScheduleButton": ScheduleButton_6ac2ea19c9afc48845c168beb8b4a3c3,
  "/features/site/artists/RequestPanel.tsx#RequestPanel": RequestPanel_cc3b9471ec926d9a07e57f360d54f40f,
  "/features/site/artists/LanguageViews.tsx#LanguagesCell": LanguagesCell_32fd156ecce9d115adedccaeb848aaac,
  "/features/site/artists/LanguageViews.tsx#LanguagesField": LanguagesField_32fd156ecce9d115adedccaeb848aaac,
  "/features/site/artists/WorkloadPanel.tsx#WorkloadPanel": WorkloadPanel_eaf501f0eac4c1f328b9e9f6c6b665e5,
  "/features/site/artists/StandingCells.tsx#AvailabilityCell": AvailabilityCell_d3c3c412c46841468d866b99da53e7a3,
  "/features/site/artist-terms/TermsPanel.tsx#TermsPanel": TermsPanel_aac12674c701f110f4faab06702e2fd3,
  "/features/site/artists/StandingCells.tsx#RatingCell": RatingCell_d3c3c412c46841468d866b99da53e7a3,
  "/features/site/artists/RatesPanel.tsx#RatesPanel": RatesPanel_686c992750b51bcca3542884456685a8,
  "/features/site/applications/cms/InviteMany.tsx#InviteMany": InviteMany_6719320daa55104452607f67d2a86da8,
  "/features/site/samples/SamplePlayer.tsx#SamplePlayer": SamplePlayer_f253dec19ec9e7a315f40911984c9b9f,
  "/features/site/photos/PhotoCell.tsx#PhotoCell": PhotoCell_76e3caea9d00150dda8214c633a7f036,
  "/features/site/applications/cms/ApplicationSheet.tsx#ApplicationSheet": ApplicationSheet_575c60a2a202cc5f78a2566ab148b487,
  "/features/site/applications/cms/StatusCell.tsx#StatusCell": StatusCell_cfbdc0f8ec740f77b18ae2ac11fc6323,
  "/features/platform/cms-fields/AmountField.tsx#AmountField": AmountField_6caafe2dbe1f2a7542ea140c91ac175b,
  "/features/site/catalogue/TaxCodeField.tsx#TaxCodeField": TaxCodeField_0b2e357c14069ead0adefbb71eccd73a,
  "/features/payments/discounts/DiscountViews.tsx#DayCell": DayCell_db7af61966affd140945575826e7af23,
  "/features/payments/discounts/DiscountInputs.tsx#DayField": DayField_3788aabd408887ff6af7895793b0fc37,
  "/features/payments/discounts/DiscountViews.tsx#StateCell": StateCell_db7af61966affd140945575826e7af23,
  "/features/payments/discounts/DiscountViews.tsx#SizeCell": SizeCell_db7af61966affd140945575826e7af23,
  "/features/payments/discounts/DiscountViews.tsx#UsesCell": UsesCell_db7af61966affd140945575826e7af23,
  "/features/payments/discounts/DiscountInputs.tsx#UsesPanel": UsesPanel_3788aabd408887ff6af7895793b0fc37,
  "/features/platform/mail-wording/SwitchCell.tsx#SwitchCell": SwitchCell_318a6958c78fe7708cde5b6dfe82c2b4,
  "/features/platform/mail-wording/MailPreview.tsx#MailPreview": MailPreview_b3832988895154ac0defec45b2995e3e,
  "/features/platform/mail-wording/MailReferences.tsx#MailReferences": MailReferences_174082a9f4838268e44e9a3187f03b0c,
  "/features/site/blocks/BlockLabel.tsx#BlockLabel": BlockLabel_eba732ed0d9baae15b280ae6022961e2,
  "@payloadcms/richtext-lexical/rsc#RscEntryLexicalCell": RscEntryLexicalCell_44fe37237e0ebf4470c9990d8cb7b07e,
  "@payloadcms/richtext-lexical/rsc#RscEntryLexicalField": RscEntryLexicalField_44fe37237e0ebf4470c9990d8cb7b07e,
  "@payloadcms/richtext-lexical/rsc#LexicalDiffComponent": LexicalDiffComponent_44fe37237e0ebf4470c9990d8cb7b07e,
  "@payloadcms/richtext-lexical/client#FixedToolbarFeatureClient": FixedToolbarFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#LinkFeatureClient": LinkFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#IndentFeatureClient": IndentFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#OrderedListFeatureClient": OrderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#UnorderedListFeatureClient": UnorderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#BoldFeatureClient": BoldFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#ItalicFeatureClient": ItalicFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#BlockquoteFeatureClient": BlockquoteFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#HeadingFeatureClient": HeadingFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#ParagraphFeatureClient": ParagraphFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "/features/site/copy/ReferenceList.tsx#ReferenceList": ReferenceList_7e508607ba35ad50f33d8e77d39bbc6c,
  "/features/site/artist-terms/VersionText.tsx#VersionText": VersionText_33fc2ab0d57666aba7d1868a37d57dee,
  "/features/accounts/users/AccountActions.tsx#AccountActions": AccountActions_85b1c94d4bc6add0417af977a0e50824,
  "/features/platform/mail/SendAgain.tsx#SendAgain": SendAgain_ca025e24f7b5af61b70ef43ab95e8ba2,
  "/features/platform/mail/SendAgain.tsx#SendAllAgain": SendAllAgain_ca025e24f7b5af61b70ef43ab95e8ba2,
  "/features/payments/tax/TaxPanel.tsx#TaxPanel": TaxPanel_df6a38d305c8b4179881e699831977d1,
  "/features/platform/brand/cms/ColourChoices.tsx#ColourChoices": ColourChoices_2a70366ec8121d1dddb6676265f6bfca,
  "/features/platform/shop-settings/TimeZoneField.tsx#TimeZoneField": TimeZoneField_70d6dce9d18783413a979ef6e82cda19,
  "/features/platform/shop-settings/CurrencyField.tsx#CurrencyField": CurrencyField_dffe1d2fa8ae8a0e286391a131556042,
  "/features/site/menus/MenuRowLabel.tsx#MenuRowLabel": MenuRowLabel_e84f971ae2a7e5445dd578cbea3c3bd6,
  "/features/platform/cms-look/LogOut.tsx#LogOutButton": LogOutButton_fc61aacdc41da9bf67fb924847d36177,
  "/features/platform/brand/cms/Logo.tsx#Icon": Icon_cf7c0278f2284506e2af5f374b38585d,
  "/features/platform/brand/cms/Logo.tsx#Logo": Logo_cf7c0278f2284506e2af5f374b38585d,
  "/features/platform/publishing/PublicationStatus.tsx#PublicationStatus": PublicationStatus_ae249baf2809b2af0f597821958c58ed,
  "/features/desks/statements/cms/BooksLinks.tsx#BooksLinks": BooksLinks_1729b27eea2e4308642da28549c4ef27,
  "/features/desks/morning/cms/MorningPage.tsx#MorningPage": MorningPage_d3548588eb75db77f7dc8065005e219b,
  "/features/desks/customers/cms/CustomersLink.tsx#CustomersLink": CustomersLink_f33c45e4fb1a44e7931b7e3f78f1d919,
  "/features/platform/cms-look/InputAids.tsx#InputAids": InputAids_6fcf06f03cadedf8f75925af28ea1018,
  "/features/platform/cms-look/LogOut.tsx#LogOutView": LogOutView_fc61aacdc41da9bf67fb924847d36177,
  "/features/desks/customers/cms/CustomersView.tsx#CustomersView": CustomersView_ff084c4eb2ec7dc6840f43f04db3a608,
  "/features/desks/statements/cms/StatementView.tsx#StatementView": StatementView_8b725f94a5ed91d1394db85b9c775d5e,
  "/features/desks/visits/cms/VisitsView.tsx#VisitsView": VisitsView_a02bd4770298896cbe8fa3e3c293ab05,
  "/features/making/payouts/cms/PayoutsView.tsx#PayoutsView": PayoutsView_1ba5f79277de34f69f58f05b3d8af530,
  "@payloadcms/next/rsc#CollectionCards": CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1
}
