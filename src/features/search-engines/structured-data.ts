import { builderLink } from '../../../cms/domain/catalogue/builder-link.ts'
import type { PublicPost } from '../../../cms/domain/site/snapshot.ts'
import { shopCurrency } from '../../../cms/domain/values/shop-currency.ts'
import { absoluteUrl } from '../../content/addresses.ts'
import { snapshot } from '../../content/snapshot.ts'
import { socialPictureUrl } from '../../content/social-picture.ts'

export function productData(): object {
  const { brand, home, catalogue } = snapshot
  return {
    '@type': 'Product',
    name: `Custom song by ${brand.name}`,
    description: home.description,
    image: socialPictureUrl(),
    brand: { '@type': 'Brand', name: brand.name },
    offers: catalogue.packages.map(({ key, name, description, price }) => ({
      '@type': 'Offer',
      name,
      description,
      price: (price / 100).toFixed(2),
      priceCurrency: shopCurrency().toUpperCase(),
      availability: 'https://schema.org/InStock',
      url: absoluteUrl(builderLink({ package: key })),
    })),
  }
}

export function faqData(): object {
  return {
    '@type': 'FAQPage',
    mainEntity: snapshot.faqs.map(({ question, answer }) => ({
      '@type': 'Question',
      name: question,
      acceptedAnswer: { '@type': 'Answer', text: answer.text },
    })),
  }
}

export function postData({ title, summary, date, path, photo }: PublicPost): object {
  const image = photo?.sizes.at(-1)?.url
  return {
    '@type': 'BlogPosting',
    headline: title,
    description: summary || undefined,
    datePublished: date.slice(0, 10),
    url: absoluteUrl(path),
    image: image && absoluteUrl(image),
    author: { '@type': 'Organization', name: snapshot.brand.name, url: absoluteUrl('/') },
  }
}
