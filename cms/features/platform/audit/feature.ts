import type { Feature } from '../../../http/feature.ts'
import { AuditRecords } from './audit-records.ts'

export const auditFeature: Feature = { collections: [AuditRecords] }
