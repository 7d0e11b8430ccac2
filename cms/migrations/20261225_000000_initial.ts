import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   CREATE TYPE "public"."enum_orders_status" AS ENUM('pending', 'paid', 'in_progress', 'completed', 'cancelled');
  CREATE TYPE "public"."enum_orders_occasion" AS ENUM('wedding', 'birthday', 'anniversary', 'memorial', 'graduation', 'other');
  CREATE TYPE "public"."enum_orders_genre" AS ENUM('pop', 'rock', 'country', 'rnb', 'acoustic', 'hiphop', 'latin', 'reggae', 'softrock', 'indie', 'folk', 'christian', 'other');
  CREATE TYPE "public"."enum_orders_package" AS ENUM('basic', 'premium', 'deluxe');
  CREATE TYPE "public"."enum_orders_dispute" AS ENUM('open', 'won', 'lost');
  CREATE TYPE "public"."enum_order_events_actor" AS ENUM('customer', 'artist', 'admin', 'shop');
  CREATE TYPE "public"."enum_songs_kind" AS ENUM('song', 'instrumental');
  CREATE TYPE "public"."enum_songs_ai_use" AS ENUM('none', 'assisted', 'generated');
  CREATE TYPE "public"."enum_songs_state" AS ENUM('waiting', 'sent_back', 'delivered', 'replaced');
  CREATE TYPE "public"."enum_offers_origin" AS ENUM('chosen', 'matched', 'assigned');
  CREATE TYPE "public"."enum_offers_state" AS ENUM('open', 'accepted', 'declined', 'expired', 'handed_back', 'withdrawn');
  CREATE TYPE "public"."enum_earnings_kind" AS ENUM('share', 'adjustment', 'payout');
  CREATE TYPE "public"."enum_reviews_occasion" AS ENUM('wedding', 'birthday', 'anniversary', 'memorial', 'graduation', 'other');
  CREATE TYPE "public"."enum_reviews_status" AS ENUM('waiting', 'approved', 'rejected');
  CREATE TYPE "public"."enum_contact_messages_subject" AS ENUM('billing', 'order_status', 'general_request', 'refund', 'other');
  CREATE TYPE "public"."enum_artists_genres" AS ENUM('pop', 'rock', 'country', 'rnb', 'acoustic', 'hiphop', 'latin', 'reggae', 'softrock', 'indie', 'folk', 'christian', 'other');
  CREATE TYPE "public"."enum_artists_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum__artists_v_version_genres" AS ENUM('pop', 'rock', 'country', 'rnb', 'acoustic', 'hiphop', 'latin', 'reggae', 'softrock', 'indie', 'folk', 'christian', 'other');
  CREATE TYPE "public"."enum__artists_v_version_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum_samples_occasion" AS ENUM('wedding', 'birthday', 'anniversary', 'memorial', 'graduation', 'other', 'thank-you', 'love');
  CREATE TYPE "public"."enum_samples_genre" AS ENUM('pop', 'rock', 'country', 'rnb', 'acoustic', 'hiphop', 'latin', 'reggae', 'softrock', 'indie', 'folk', 'christian', 'other');
  CREATE TYPE "public"."enum_samples_mood" AS ENUM('happy', 'romantic', 'emotional', 'upbeat', 'sentimental', 'celebratory');
  CREATE TYPE "public"."enum_packages_key" AS ENUM('basic', 'premium', 'deluxe');
  CREATE TYPE "public"."enum_add_ons_kind" AS ENUM('simple', 'rush', 'extra-verse', 'instrumental', 'print');
  CREATE TYPE "public"."enum_occasion_pages_occasion" AS ENUM('wedding', 'birthday', 'anniversary', 'memorial');
  CREATE TYPE "public"."enum_occasion_pages_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum__occasion_pages_v_version_occasion" AS ENUM('wedding', 'birthday', 'anniversary', 'memorial');
  CREATE TYPE "public"."enum__occasion_pages_v_version_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum_legal_pages_slug" AS ENUM('terms', 'privacy', 'refunds');
  CREATE TYPE "public"."enum_legal_pages_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum__legal_pages_v_version_slug" AS ENUM('terms', 'privacy', 'refunds');
  CREATE TYPE "public"."enum__legal_pages_v_version_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum_faqs_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum__faqs_v_version_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum_users_role" AS ENUM('customer', 'artist', 'editor', 'admin');
  CREATE TYPE "public"."enum_checkouts_status" AS ENUM('open', 'closed', 'paid', 'surplus');
  CREATE TYPE "public"."enum_refunds_status" AS ENUM('requested', 'pending', 'succeeded', 'failed', 'unneeded');
  CREATE TYPE "public"."enum_refunds_origin" AS ENUM('admin', 'shop', 'cancellation', 'surplus', 'stripe');
  CREATE TYPE "public"."enum_disputes_outcome" AS ENUM('open', 'won', 'lost');
  CREATE TYPE "public"."enum_mails_status" AS ENUM('queued', 'retrying', 'sent', 'failed');
  CREATE TYPE "public"."enum_terms_of_sale_shipping_countries" AS ENUM('US', 'AE', 'AR', 'AT', 'AU', 'BE', 'BG', 'BR', 'CA', 'CH', 'CL', 'CO', 'CY', 'CZ', 'DE', 'DK', 'EE', 'ES', 'FI', 'FR', 'GB', 'GR', 'HK', 'HR', 'HU', 'IE', 'IL', 'IN', 'IS', 'IT', 'JP', 'KR', 'LT', 'LU', 'LV', 'MT', 'MX', 'MY', 'NL', 'NO', 'NZ', 'PH', 'PL', 'PR', 'PT', 'RO', 'SE', 'SG', 'SI', 'SK', 'TH', 'TW', 'ZA');
  CREATE TYPE "public"."enum_terms_of_sale_rights" AS ENUM('personal', 'commercial');
  CREATE TYPE "public"."enum_home_page_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum__home_page_v_version_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum_how_it_works_page_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum__how_it_works_page_v_version_status" AS ENUM('draft', 'published');
  CREATE TABLE "orders" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"number" varchar NOT NULL,
  	"status" "enum_orders_status" NOT NULL,
  	"user_id" uuid,
  	"artist_id" uuid,
  	"recipient_name" varchar NOT NULL,
  	"occasion" "enum_orders_occasion" NOT NULL,
  	"occasion_name" varchar,
  	"genre" "enum_orders_genre" NOT NULL,
  	"story" varchar NOT NULL,
  	"key_moments" varchar,
  	"surprise" boolean DEFAULT false,
  	"wishes" jsonb,
  	"package" "enum_orders_package" NOT NULL,
  	"add_ons" jsonb NOT NULL,
  	"lines" jsonb NOT NULL,
  	"terms" jsonb NOT NULL,
  	"total_price" numeric DEFAULT 0 NOT NULL,
  	"draft_id" varchar,
  	"choices_hash" varchar,
  	"amount_paid" numeric DEFAULT 0 NOT NULL,
  	"amount_refunded" numeric DEFAULT 0 NOT NULL,
  	"paid_at" timestamp(3) with time zone,
  	"payment_card" varchar,
  	"promotion_code" varchar,
  	"dispute" "enum_orders_dispute",
  	"shipping_address" jsonb,
  	"needed_by" varchar,
  	"due_at" timestamp(3) with time zone,
  	"delivered_at" timestamp(3) with time zone,
  	"downloaded_at" timestamp(3) with time zone,
  	"cancelled_at" timestamp(3) with time zone,
  	"sample_consent_at" timestamp(3) with time zone,
  	"song_id" uuid,
  	"accepted_at" timestamp(3) with time zone,
  	"artist_share" numeric,
  	"free_cancel_until" timestamp(3) with time zone,
  	"instrumental_id" uuid,
  	"fictional" boolean DEFAULT false,
  	"notes" varchar,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "order_events" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"order_id" uuid NOT NULL,
  	"sequence" numeric NOT NULL,
  	"type" varchar NOT NULL,
  	"summary" varchar NOT NULL,
  	"actor" "enum_order_events_actor" NOT NULL,
  	"note" varchar,
  	"internal" boolean DEFAULT false,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "songs" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"order_id" uuid NOT NULL,
  	"kind" "enum_songs_kind" DEFAULT 'song' NOT NULL,
  	"title" varchar,
  	"lyrics" varchar,
  	"ai_use" "enum_songs_ai_use",
  	"original_name" varchar,
  	"state" "enum_songs_state" DEFAULT 'delivered' NOT NULL,
  	"artist_id" uuid,
  	"note" varchar,
  	"delivered_at" timestamp(3) with time zone,
  	"mp3_id" uuid,
  	"seconds" numeric,
  	"peaks" jsonb,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"url" varchar,
  	"thumbnail_u_r_l" varchar,
  	"filename" varchar,
  	"mime_type" varchar,
  	"filesize" numeric,
  	"width" numeric,
  	"height" numeric
  );
  
  CREATE TABLE "song_mp3s" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"url" varchar,
  	"thumbnail_u_r_l" varchar,
  	"filename" varchar,
  	"mime_type" varchar,
  	"filesize" numeric,
  	"width" numeric,
  	"height" numeric
  );
  
  CREATE TABLE "offers" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"order_id" uuid NOT NULL,
  	"artist_id" uuid NOT NULL,
  	"origin" "enum_offers_origin" NOT NULL,
  	"state" "enum_offers_state" NOT NULL,
  	"expires_at" timestamp(3) with time zone,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "earnings" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"artist_id" uuid NOT NULL,
  	"kind" "enum_earnings_kind" NOT NULL,
  	"amount" numeric NOT NULL,
  	"order_id" uuid,
  	"reference" varchar,
  	"request_id" varchar,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "name_recordings" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"user_id" uuid,
  	"seconds" numeric NOT NULL,
  	"peaks" jsonb NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"url" varchar,
  	"thumbnail_u_r_l" varchar,
  	"filename" varchar,
  	"mime_type" varchar,
  	"filesize" numeric,
  	"width" numeric,
  	"height" numeric
  );
  
  CREATE TABLE "gift_photos" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"order_id" uuid NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"url" varchar,
  	"thumbnail_u_r_l" varchar,
  	"filename" varchar,
  	"mime_type" varchar,
  	"filesize" numeric,
  	"width" numeric,
  	"height" numeric
  );
  
  CREATE TABLE "reviews" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"customer_name" varchar NOT NULL,
  	"rating" numeric NOT NULL,
  	"comment" varchar NOT NULL,
  	"occasion" "enum_reviews_occasion" NOT NULL,
  	"artist_id" uuid,
  	"status" "enum_reviews_status" DEFAULT 'waiting',
  	"approved" boolean DEFAULT false,
  	"order_id" uuid,
  	"user_id" uuid,
  	"fictional" boolean DEFAULT false,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "contact_messages" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"full_name" varchar NOT NULL,
  	"email" varchar NOT NULL,
  	"phone" varchar NOT NULL,
  	"subject" "enum_contact_messages_subject" NOT NULL,
  	"message" varchar NOT NULL,
  	"answered" boolean DEFAULT false,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "artists_genres" (
  	"order" integer NOT NULL,
  	"parent_id" uuid NOT NULL,
  	"value" "enum_artists_genres",
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL
  );
  
  CREATE TABLE "artists" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"name" varchar,
  	"bio" varchar,
  	"photo_id" uuid,
  	"fictional" boolean DEFAULT false,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"_status" "enum_artists_status" DEFAULT 'draft'
  );
  
  CREATE TABLE "artists_texts" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"order" integer NOT NULL,
  	"parent_id" uuid NOT NULL,
  	"path" varchar NOT NULL,
  	"text" varchar
  );
  
  CREATE TABLE "_artists_v_version_genres" (
  	"order" integer NOT NULL,
  	"parent_id" uuid NOT NULL,
  	"value" "enum__artists_v_version_genres",
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL
  );
  
  CREATE TABLE "_artists_v" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"parent_id" uuid,
  	"version_name" varchar,
  	"version_bio" varchar,
  	"version_photo_id" uuid,
  	"version_fictional" boolean DEFAULT false,
  	"version_updated_at" timestamp(3) with time zone,
  	"version_created_at" timestamp(3) with time zone,
  	"version__status" "enum__artists_v_version_status" DEFAULT 'draft',
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"latest" boolean
  );
  
  CREATE TABLE "_artists_v_texts" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"order" integer NOT NULL,
  	"parent_id" uuid NOT NULL,
  	"path" varchar NOT NULL,
  	"text" varchar
  );
  
  CREATE TABLE "samples" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"_order" varchar,
  	"title" varchar NOT NULL,
  	"artist_id" uuid,
  	"occasion" "enum_samples_occasion" NOT NULL,
  	"genre" "enum_samples_genre" NOT NULL,
  	"mood" "enum_samples_mood" NOT NULL,
  	"story" varchar,
  	"order_id" uuid,
  	"seconds" numeric,
  	"peaks" jsonb,
  	"fictional" boolean DEFAULT false,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"url" varchar,
  	"thumbnail_u_r_l" varchar,
  	"filename" varchar,
  	"mime_type" varchar,
  	"filesize" numeric,
  	"width" numeric,
  	"height" numeric
  );
  
  CREATE TABLE "photos" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"name" varchar,
  	"alt" varchar,
  	"fictional" boolean DEFAULT false,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"url" varchar,
  	"thumbnail_u_r_l" varchar,
  	"filename" varchar,
  	"mime_type" varchar,
  	"filesize" numeric,
  	"width" numeric,
  	"height" numeric,
  	"focal_x" numeric,
  	"focal_y" numeric,
  	"sizes_thumbnail_url" varchar,
  	"sizes_thumbnail_width" numeric,
  	"sizes_thumbnail_height" numeric,
  	"sizes_thumbnail_mime_type" varchar,
  	"sizes_thumbnail_filesize" numeric,
  	"sizes_thumbnail_filename" varchar,
  	"sizes_small_url" varchar,
  	"sizes_small_width" numeric,
  	"sizes_small_height" numeric,
  	"sizes_small_mime_type" varchar,
  	"sizes_small_filesize" numeric,
  	"sizes_small_filename" varchar,
  	"sizes_medium_url" varchar,
  	"sizes_medium_width" numeric,
  	"sizes_medium_height" numeric,
  	"sizes_medium_mime_type" varchar,
  	"sizes_medium_filesize" numeric,
  	"sizes_medium_filename" varchar,
  	"sizes_large_url" varchar,
  	"sizes_large_width" numeric,
  	"sizes_large_height" numeric,
  	"sizes_large_mime_type" varchar,
  	"sizes_large_filesize" numeric,
  	"sizes_large_filename" varchar
  );
  
  CREATE TABLE "packages" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"_order" varchar,
  	"key" "enum_packages_key" NOT NULL,
  	"name" varchar NOT NULL,
  	"description" varchar NOT NULL,
  	"price" numeric NOT NULL,
  	"active" boolean DEFAULT true,
  	"featured" boolean,
  	"revisions" numeric,
  	"includes_cd" boolean,
  	"priority_support" boolean,
  	"delivery_days_min" numeric NOT NULL,
  	"delivery_days_max" numeric NOT NULL,
  	"song_minutes_min" numeric NOT NULL,
  	"song_minutes_max" numeric NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "packages_texts" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"order" integer NOT NULL,
  	"parent_id" uuid NOT NULL,
  	"path" varchar NOT NULL,
  	"text" varchar
  );
  
  CREATE TABLE "add_ons" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"_order" varchar,
  	"key" varchar NOT NULL,
  	"name" varchar NOT NULL,
  	"description" varchar NOT NULL,
  	"price" numeric NOT NULL,
  	"active" boolean DEFAULT true,
  	"kind" "enum_add_ons_kind" DEFAULT 'simple' NOT NULL,
  	"delivery_hours_min" numeric,
  	"delivery_hours_max" numeric,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "occasion_pages_ideas" (
  	"_order" integer NOT NULL,
  	"_parent_id" uuid NOT NULL,
  	"id" varchar PRIMARY KEY NOT NULL,
  	"title" varchar,
  	"text" varchar
  );
  
  CREATE TABLE "occasion_pages" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"occasion" "enum_occasion_pages_occasion",
  	"heading" varchar,
  	"intro" varchar,
  	"summary" varchar,
  	"ideas_title" varchar,
  	"note" varchar,
  	"closing_title" varchar,
  	"closing_text" varchar,
  	"description" varchar,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"_status" "enum_occasion_pages_status" DEFAULT 'draft'
  );
  
  CREATE TABLE "_occasion_pages_v_version_ideas" (
  	"_order" integer NOT NULL,
  	"_parent_id" uuid NOT NULL,
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"title" varchar,
  	"text" varchar,
  	"_uuid" varchar
  );
  
  CREATE TABLE "_occasion_pages_v" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"parent_id" uuid,
  	"version_occasion" "enum__occasion_pages_v_version_occasion",
  	"version_heading" varchar,
  	"version_intro" varchar,
  	"version_summary" varchar,
  	"version_ideas_title" varchar,
  	"version_note" varchar,
  	"version_closing_title" varchar,
  	"version_closing_text" varchar,
  	"version_description" varchar,
  	"version_updated_at" timestamp(3) with time zone,
  	"version_created_at" timestamp(3) with time zone,
  	"version__status" "enum__occasion_pages_v_version_status" DEFAULT 'draft',
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"latest" boolean
  );
  
  CREATE TABLE "legal_pages" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"slug" "enum_legal_pages_slug",
  	"title" varchar,
  	"body" jsonb,
  	"description" varchar,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"_status" "enum_legal_pages_status" DEFAULT 'draft'
  );
  
  CREATE TABLE "_legal_pages_v" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"parent_id" uuid,
  	"version_slug" "enum__legal_pages_v_version_slug",
  	"version_title" varchar,
  	"version_body" jsonb,
  	"version_description" varchar,
  	"version_updated_at" timestamp(3) with time zone,
  	"version_created_at" timestamp(3) with time zone,
  	"version__status" "enum__legal_pages_v_version_status" DEFAULT 'draft',
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"latest" boolean
  );
  
  CREATE TABLE "faqs" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"_order" varchar,
  	"question" varchar,
  	"answer" jsonb,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"_status" "enum_faqs_status" DEFAULT 'draft'
  );
  
  CREATE TABLE "_faqs_v" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"parent_id" uuid,
  	"version__order" varchar,
  	"version_question" varchar,
  	"version_answer" jsonb,
  	"version_updated_at" timestamp(3) with time zone,
  	"version_created_at" timestamp(3) with time zone,
  	"version__status" "enum__faqs_v_version_status" DEFAULT 'draft',
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"latest" boolean
  );
  
  CREATE TABLE "users" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"email" varchar NOT NULL,
  	"full_name" varchar NOT NULL,
  	"role" "enum_users_role" DEFAULT 'customer' NOT NULL,
  	"artist_id" uuid,
  	"confirmed" boolean DEFAULT false,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "checkouts" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"amount" numeric NOT NULL,
  	"order_id" uuid NOT NULL,
  	"status" "enum_checkouts_status" NOT NULL,
  	"card" varchar,
  	"risk_level" varchar,
  	"payment_intent_id" varchar,
  	"session_id" varchar,
  	"expires_at" timestamp(3) with time zone NOT NULL,
  	"request" jsonb,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "refunds" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"amount" numeric NOT NULL,
  	"order_id" uuid NOT NULL,
  	"status" "enum_refunds_status" NOT NULL,
  	"origin" "enum_refunds_origin" NOT NULL,
  	"reason" varchar,
  	"message" varchar,
  	"failure" varchar,
  	"stripe_id" varchar,
  	"checkout_id" uuid NOT NULL,
  	"key" varchar NOT NULL,
  	"takes_the_rest" boolean,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "disputes" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"amount" numeric NOT NULL,
  	"order_id" uuid NOT NULL,
  	"outcome" "enum_disputes_outcome" NOT NULL,
  	"stage" varchar,
  	"reason" varchar,
  	"respond_by" timestamp(3) with time zone,
  	"stripe_id" varchar,
  	"checkout_id" uuid NOT NULL,
  	"refundable" boolean,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "mails" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"to" varchar NOT NULL,
  	"subject" varchar NOT NULL,
  	"status" "enum_mails_status" DEFAULT 'queued' NOT NULL,
  	"problem" varchar,
  	"order_id" uuid,
  	"sent_at" timestamp(3) with time zone,
  	"kind" varchar NOT NULL,
  	"reply_to" varchar,
  	"letter" jsonb,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "audit_records" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"summary" varchar NOT NULL,
  	"actor" varchar NOT NULL,
  	"ip_address" varchar,
  	"action" varchar NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "rejected_uploads" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"file_name" varchar,
  	"mime_type" varchar,
  	"file_size" numeric NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "rejected_uploads_texts" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"order" integer NOT NULL,
  	"parent_id" uuid NOT NULL,
  	"path" varchar NOT NULL,
  	"text" varchar
  );
  
  CREATE TABLE "payload_kv" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"key" varchar NOT NULL,
  	"data" jsonb NOT NULL
  );
  
  CREATE TABLE "payload_locked_documents" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"global_slug" varchar,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "payload_locked_documents_rels" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"order" integer,
  	"parent_id" uuid NOT NULL,
  	"path" varchar NOT NULL,
  	"artists_id" uuid,
  	"samples_id" uuid,
  	"photos_id" uuid,
  	"packages_id" uuid,
  	"add_ons_id" uuid,
  	"occasion_pages_id" uuid,
  	"legal_pages_id" uuid,
  	"faqs_id" uuid,
  	"users_id" uuid
  );
  
  CREATE TABLE "payload_preferences" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"key" varchar,
  	"value" jsonb,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "payload_preferences_rels" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"order" integer,
  	"parent_id" uuid NOT NULL,
  	"path" varchar NOT NULL,
  	"users_id" uuid
  );
  
  CREATE TABLE "payload_migrations" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"name" varchar,
  	"batch" numeric,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "terms_of_sale_shipping_countries" (
  	"order" integer NOT NULL,
  	"parent_id" uuid NOT NULL,
  	"value" "enum_terms_of_sale_shipping_countries",
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL
  );
  
  CREATE TABLE "terms_of_sale" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"rights" "enum_terms_of_sale_rights" DEFAULT 'personal' NOT NULL,
  	"revision_window_days" numeric DEFAULT 30 NOT NULL,
  	"shipping_days" numeric DEFAULT 3 NOT NULL,
  	"updated_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone
  );
  
  CREATE TABLE "brand" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"name" varchar DEFAULT 'Serenade' NOT NULL,
  	"tagline" varchar DEFAULT 'Your story, made into a song by a real artist.' NOT NULL,
  	"support_email" varchar DEFAULT 'support@serenade.example' NOT NULL,
  	"founding_year" numeric DEFAULT 2024 NOT NULL,
  	"updated_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone
  );
  
  CREATE TABLE "figures" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"songs" numeric,
  	"customers" numeric,
  	"rating" numeric,
  	"minimum_rating" numeric DEFAULT 3 NOT NULL,
  	"updated_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone
  );
  
  CREATE TABLE "shop_settings" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"check_songs" boolean DEFAULT true,
  	"artist_share" numeric DEFAULT 50 NOT NULL,
  	"orders_paused" boolean DEFAULT false,
  	"pause_note" varchar,
  	"refund_late_rush" boolean DEFAULT true,
  	"max_song_megabytes" numeric DEFAULT 50 NOT NULL,
  	"updated_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone
  );
  
  CREATE TABLE "home_page_steps" (
  	"_order" integer NOT NULL,
  	"_parent_id" uuid NOT NULL,
  	"id" varchar PRIMARY KEY NOT NULL,
  	"title" varchar,
  	"text" varchar
  );
  
  CREATE TABLE "home_page" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"heading" varchar,
  	"intro" varchar,
  	"featured_sample_id" uuid,
  	"pricing_title" varchar,
  	"pricing_text" varchar,
  	"closing_title" varchar,
  	"closing_text" varchar,
  	"description" varchar,
  	"_status" "enum_home_page_status" DEFAULT 'draft',
  	"updated_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone
  );
  
  CREATE TABLE "_home_page_v_version_steps" (
  	"_order" integer NOT NULL,
  	"_parent_id" uuid NOT NULL,
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"title" varchar,
  	"text" varchar,
  	"_uuid" varchar
  );
  
  CREATE TABLE "_home_page_v" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"version_heading" varchar,
  	"version_intro" varchar,
  	"version_featured_sample_id" uuid,
  	"version_pricing_title" varchar,
  	"version_pricing_text" varchar,
  	"version_closing_title" varchar,
  	"version_closing_text" varchar,
  	"version_description" varchar,
  	"version__status" "enum__home_page_v_version_status" DEFAULT 'draft',
  	"version_updated_at" timestamp(3) with time zone,
  	"version_created_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"latest" boolean
  );
  
  CREATE TABLE "how_it_works_page_steps" (
  	"_order" integer NOT NULL,
  	"_parent_id" uuid NOT NULL,
  	"id" varchar PRIMARY KEY NOT NULL,
  	"title" varchar,
  	"text" varchar,
  	"points" varchar
  );
  
  CREATE TABLE "how_it_works_page_questions" (
  	"_order" integer NOT NULL,
  	"_parent_id" uuid NOT NULL,
  	"id" varchar PRIMARY KEY NOT NULL,
  	"title" varchar,
  	"text" varchar
  );
  
  CREATE TABLE "how_it_works_page" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"heading" varchar,
  	"intro" varchar,
  	"closing_title" varchar,
  	"closing_text" varchar,
  	"description" varchar,
  	"_status" "enum_how_it_works_page_status" DEFAULT 'draft',
  	"updated_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone
  );
  
  CREATE TABLE "_how_it_works_page_v_version_steps" (
  	"_order" integer NOT NULL,
  	"_parent_id" uuid NOT NULL,
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"title" varchar,
  	"text" varchar,
  	"points" varchar,
  	"_uuid" varchar
  );
  
  CREATE TABLE "_how_it_works_page_v_version_questions" (
  	"_order" integer NOT NULL,
  	"_parent_id" uuid NOT NULL,
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"title" varchar,
  	"text" varchar,
  	"_uuid" varchar
  );
  
  CREATE TABLE "_how_it_works_page_v" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"version_heading" varchar,
  	"version_intro" varchar,
  	"version_closing_title" varchar,
  	"version_closing_text" varchar,
  	"version_description" varchar,
  	"version__status" "enum__how_it_works_page_v_version_status" DEFAULT 'draft',
  	"version_updated_at" timestamp(3) with time zone,
  	"version_created_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"latest" boolean
  );
  
  CREATE TABLE "order_marks" (
  	"order_id" uuid NOT NULL,
  	"name" text NOT NULL,
  	"marked_at" timestamp with time zone DEFAULT now() NOT NULL,
  	CONSTRAINT "order_marks_order_id_name_pk" PRIMARY KEY("order_id","name")
  );
  
  CREATE TABLE "drafts" (
  	"user_id" uuid PRIMARY KEY NOT NULL,
  	"draft" jsonb NOT NULL,
  	"edited_at" timestamp with time zone NOT NULL
  );
  
  CREATE TABLE "brief_corrections" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"order_id" uuid NOT NULL,
  	"changes" jsonb NOT NULL,
  	"created_at" timestamp with time zone NOT NULL
  );
  
  CREATE TABLE "memories" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"order_id" uuid NOT NULL,
  	"author" text NOT NULL,
  	"text" text NOT NULL,
  	"chosen" boolean DEFAULT false NOT NULL,
  	"created_at" timestamp with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "memory_links" (
  	"order_id" uuid PRIMARY KEY NOT NULL,
  	"token" text NOT NULL,
  	CONSTRAINT "memory_links_token_unique" UNIQUE("token")
  );
  
  CREATE TABLE "gifts" (
  	"order_id" uuid PRIMARY KEY NOT NULL,
  	"token" text,
  	"dedication" text DEFAULT '' NOT NULL,
  	"signature" text DEFAULT '' NOT NULL,
  	"allow_download" boolean DEFAULT false NOT NULL,
  	"reveal_at" timestamp with time zone,
  	"time_zone" text DEFAULT 'UTC' NOT NULL,
  	"mail_name" text,
  	"mail_address" text,
  	"mailed_at" timestamp with time zone,
  	"first_played_at" timestamp with time zone,
  	"thanks" text,
  	"thanked_at" timestamp with time zone,
  	CONSTRAINT "gifts_token_unique" UNIQUE("token")
  );
  
  CREATE TABLE "order_messages" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"order_id" uuid NOT NULL,
  	"position" integer NOT NULL,
  	"author" text NOT NULL,
  	"author_name" text NOT NULL,
  	"text" text NOT NULL,
  	"unread_by" text[] NOT NULL,
  	"created_at" timestamp with time zone NOT NULL
  );
  
  CREATE TABLE "revisions" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"order_id" uuid NOT NULL,
  	"text" text NOT NULL,
  	"at_seconds" integer,
  	"free" boolean DEFAULT false NOT NULL,
  	"asked_by" text NOT NULL,
  	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
  	"closed_at" timestamp with time zone
  );
  
  CREATE TABLE "parcels" (
  	"order_id" uuid PRIMARY KEY NOT NULL,
  	"carrier" text,
  	"tracking_number" text,
  	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
  	"shipped_at" timestamp with time zone
  );
  
  CREATE TABLE "artist_workloads" (
  	"artist_id" uuid PRIMARY KEY NOT NULL,
  	"availability" boolean DEFAULT true NOT NULL,
  	"queue_limit" integer
  );
  
  CREATE TABLE "content_version" (
  	"id" boolean PRIMARY KEY DEFAULT true NOT NULL,
  	"version" integer DEFAULT 0 NOT NULL,
  	"attempted" integer DEFAULT 0 NOT NULL,
  	"failure" text
  );
  
  CREATE TABLE "account_links" (
  	"fingerprint" text PRIMARY KEY NOT NULL,
  	"user_id" uuid NOT NULL,
  	"type" text NOT NULL,
  	"email" text NOT NULL,
  	"next" text,
  	"device" text,
  	"expires_at" timestamp with time zone NOT NULL
  );
  
  CREATE TABLE "passwords" (
  	"user_id" uuid PRIMARY KEY NOT NULL,
  	"hash" text NOT NULL
  );
  
  CREATE TABLE "logins" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"user_id" uuid NOT NULL,
  	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
  	"expires_at" timestamp with time zone NOT NULL,
  	"mfa_passed_at" timestamp with time zone,
  	"offered_secret" text
  );
  
  CREATE TABLE "known_devices" (
  	"user_id" uuid NOT NULL,
  	"fingerprint" text NOT NULL,
  	"description" text NOT NULL,
  	"last_login_at" timestamp with time zone NOT NULL,
  	CONSTRAINT "known_devices_user_id_fingerprint_pk" PRIMARY KEY("user_id","fingerprint")
  );
  
  CREATE TABLE "failed_attempts" (
  	"key" text PRIMARY KEY NOT NULL,
  	"failures" integer NOT NULL,
  	"expires_at" timestamp with time zone NOT NULL
  );
  
  CREATE TABLE "authenticators" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"user_id" uuid NOT NULL,
  	"sealed_secret" text NOT NULL,
  	"last_step" integer NOT NULL,
  	"recovery_codes" text[] NOT NULL,
  	CONSTRAINT "authenticators_user_id_unique" UNIQUE("user_id")
  );
  
  CREATE TABLE "stripe_events" (
  	"id" text PRIMARY KEY NOT NULL,
  	"handled_at" timestamp with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "fraud_checks" (
  	"order_id" uuid PRIMARY KEY NOT NULL,
  	"user_id" uuid NOT NULL,
  	"score" integer NOT NULL,
  	"risk_level" text NOT NULL,
  	"factors" jsonb NOT NULL,
  	"auto_blocked" boolean DEFAULT false NOT NULL,
  	"released_at" timestamp with time zone,
  	"checked_at" timestamp with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "fraud_signals" (
  	"key" text PRIMARY KEY NOT NULL,
  	"type" text NOT NULL,
  	"user_id" uuid NOT NULL,
  	"order_id" uuid NOT NULL,
  	"created_at" timestamp with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "rate_limits" (
  	"key" varchar(255) PRIMARY KEY NOT NULL,
  	"points" integer DEFAULT 0 NOT NULL,
  	"expire" bigint
  );
  
  CREATE TABLE "security_events" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"event_type" text NOT NULL,
  	"ip_address" text NOT NULL,
  	"user_id" uuid,
  	"times" integer DEFAULT 1 NOT NULL,
  	"created_at" timestamp with time zone DEFAULT now() NOT NULL
  );
  
  ALTER TABLE "orders" ADD CONSTRAINT "orders_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "orders" ADD CONSTRAINT "orders_artist_id_artists_id_fk" FOREIGN KEY ("artist_id") REFERENCES "public"."artists"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "orders" ADD CONSTRAINT "orders_song_id_songs_id_fk" FOREIGN KEY ("song_id") REFERENCES "public"."songs"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "orders" ADD CONSTRAINT "orders_instrumental_id_songs_id_fk" FOREIGN KEY ("instrumental_id") REFERENCES "public"."songs"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "order_events" ADD CONSTRAINT "order_events_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "songs" ADD CONSTRAINT "songs_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "songs" ADD CONSTRAINT "songs_artist_id_artists_id_fk" FOREIGN KEY ("artist_id") REFERENCES "public"."artists"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "songs" ADD CONSTRAINT "songs_mp3_id_song_mp3s_id_fk" FOREIGN KEY ("mp3_id") REFERENCES "public"."song_mp3s"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "offers" ADD CONSTRAINT "offers_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "offers" ADD CONSTRAINT "offers_artist_id_artists_id_fk" FOREIGN KEY ("artist_id") REFERENCES "public"."artists"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "earnings" ADD CONSTRAINT "earnings_artist_id_artists_id_fk" FOREIGN KEY ("artist_id") REFERENCES "public"."artists"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "earnings" ADD CONSTRAINT "earnings_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "name_recordings" ADD CONSTRAINT "name_recordings_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "gift_photos" ADD CONSTRAINT "gift_photos_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "reviews" ADD CONSTRAINT "reviews_artist_id_artists_id_fk" FOREIGN KEY ("artist_id") REFERENCES "public"."artists"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "reviews" ADD CONSTRAINT "reviews_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "reviews" ADD CONSTRAINT "reviews_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "artists_genres" ADD CONSTRAINT "artists_genres_parent_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."artists"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "artists" ADD CONSTRAINT "artists_photo_id_photos_id_fk" FOREIGN KEY ("photo_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "artists_texts" ADD CONSTRAINT "artists_texts_parent_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."artists"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "_artists_v_version_genres" ADD CONSTRAINT "_artists_v_version_genres_parent_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."_artists_v"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "_artists_v" ADD CONSTRAINT "_artists_v_parent_id_artists_id_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."artists"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "_artists_v" ADD CONSTRAINT "_artists_v_version_photo_id_photos_id_fk" FOREIGN KEY ("version_photo_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "_artists_v_texts" ADD CONSTRAINT "_artists_v_texts_parent_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."_artists_v"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "samples" ADD CONSTRAINT "samples_artist_id_artists_id_fk" FOREIGN KEY ("artist_id") REFERENCES "public"."artists"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "samples" ADD CONSTRAINT "samples_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "packages_texts" ADD CONSTRAINT "packages_texts_parent_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."packages"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "occasion_pages_ideas" ADD CONSTRAINT "occasion_pages_ideas_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."occasion_pages"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "_occasion_pages_v_version_ideas" ADD CONSTRAINT "_occasion_pages_v_version_ideas_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."_occasion_pages_v"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "_occasion_pages_v" ADD CONSTRAINT "_occasion_pages_v_parent_id_occasion_pages_id_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."occasion_pages"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "_legal_pages_v" ADD CONSTRAINT "_legal_pages_v_parent_id_legal_pages_id_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."legal_pages"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "_faqs_v" ADD CONSTRAINT "_faqs_v_parent_id_faqs_id_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."faqs"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "users" ADD CONSTRAINT "users_artist_id_artists_id_fk" FOREIGN KEY ("artist_id") REFERENCES "public"."artists"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "checkouts" ADD CONSTRAINT "checkouts_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "refunds" ADD CONSTRAINT "refunds_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "refunds" ADD CONSTRAINT "refunds_checkout_id_checkouts_id_fk" FOREIGN KEY ("checkout_id") REFERENCES "public"."checkouts"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "disputes" ADD CONSTRAINT "disputes_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "disputes" ADD CONSTRAINT "disputes_checkout_id_checkouts_id_fk" FOREIGN KEY ("checkout_id") REFERENCES "public"."checkouts"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "mails" ADD CONSTRAINT "mails_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "rejected_uploads_texts" ADD CONSTRAINT "rejected_uploads_texts_parent_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."rejected_uploads"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "payload_locked_documents_rels" ADD CONSTRAINT "payload_locked_documents_rels_parent_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."payload_locked_documents"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "payload_locked_documents_rels" ADD CONSTRAINT "payload_locked_documents_rels_artists_fk" FOREIGN KEY ("artists_id") REFERENCES "public"."artists"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "payload_locked_documents_rels" ADD CONSTRAINT "payload_locked_documents_rels_samples_fk" FOREIGN KEY ("samples_id") REFERENCES "public"."samples"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "payload_locked_documents_rels" ADD CONSTRAINT "payload_locked_documents_rels_photos_fk" FOREIGN KEY ("photos_id") REFERENCES "public"."photos"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "payload_locked_documents_rels" ADD CONSTRAINT "payload_locked_documents_rels_packages_fk" FOREIGN KEY ("packages_id") REFERENCES "public"."packages"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "payload_locked_documents_rels" ADD CONSTRAINT "payload_locked_documents_rels_add_ons_fk" FOREIGN KEY ("add_ons_id") REFERENCES "public"."add_ons"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "payload_locked_documents_rels" ADD CONSTRAINT "payload_locked_documents_rels_occasion_pages_fk" FOREIGN KEY ("occasion_pages_id") REFERENCES "public"."occasion_pages"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "payload_locked_documents_rels" ADD CONSTRAINT "payload_locked_documents_rels_legal_pages_fk" FOREIGN KEY ("legal_pages_id") REFERENCES "public"."legal_pages"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "payload_locked_documents_rels" ADD CONSTRAINT "payload_locked_documents_rels_faqs_fk" FOREIGN KEY ("faqs_id") REFERENCES "public"."faqs"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "payload_locked_documents_rels" ADD CONSTRAINT "payload_locked_documents_rels_users_fk" FOREIGN KEY ("users_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "payload_preferences_rels" ADD CONSTRAINT "payload_preferences_rels_parent_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."payload_preferences"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "payload_preferences_rels" ADD CONSTRAINT "payload_preferences_rels_users_fk" FOREIGN KEY ("users_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "terms_of_sale_shipping_countries" ADD CONSTRAINT "terms_of_sale_shipping_countries_parent_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."terms_of_sale"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "home_page_steps" ADD CONSTRAINT "home_page_steps_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."home_page"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "home_page" ADD CONSTRAINT "home_page_featured_sample_id_samples_id_fk" FOREIGN KEY ("featured_sample_id") REFERENCES "public"."samples"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "_home_page_v_version_steps" ADD CONSTRAINT "_home_page_v_version_steps_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."_home_page_v"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "_home_page_v" ADD CONSTRAINT "_home_page_v_version_featured_sample_id_samples_id_fk" FOREIGN KEY ("version_featured_sample_id") REFERENCES "public"."samples"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "how_it_works_page_steps" ADD CONSTRAINT "how_it_works_page_steps_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."how_it_works_page"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "how_it_works_page_questions" ADD CONSTRAINT "how_it_works_page_questions_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."how_it_works_page"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "_how_it_works_page_v_version_steps" ADD CONSTRAINT "_how_it_works_page_v_version_steps_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."_how_it_works_page_v"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "_how_it_works_page_v_version_questions" ADD CONSTRAINT "_how_it_works_page_v_version_questions_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."_how_it_works_page_v"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "order_marks" ADD CONSTRAINT "order_marks_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "drafts" ADD CONSTRAINT "drafts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "brief_corrections" ADD CONSTRAINT "brief_corrections_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "memories" ADD CONSTRAINT "memories_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "memory_links" ADD CONSTRAINT "memory_links_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "gifts" ADD CONSTRAINT "gifts_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "order_messages" ADD CONSTRAINT "order_messages_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "revisions" ADD CONSTRAINT "revisions_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "parcels" ADD CONSTRAINT "parcels_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "account_links" ADD CONSTRAINT "account_links_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "passwords" ADD CONSTRAINT "passwords_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "logins" ADD CONSTRAINT "logins_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "known_devices" ADD CONSTRAINT "known_devices_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "authenticators" ADD CONSTRAINT "authenticators_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "fraud_checks" ADD CONSTRAINT "fraud_checks_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;
  CREATE UNIQUE INDEX "orders_number_idx" ON "orders" USING btree ("number");
  CREATE INDEX "orders_status_idx" ON "orders" USING btree ("status");
  CREATE INDEX "orders_user_idx" ON "orders" USING btree ("user_id");
  CREATE INDEX "orders_artist_idx" ON "orders" USING btree ("artist_id");
  CREATE INDEX "orders_draft_id_idx" ON "orders" USING btree ("draft_id");
  CREATE INDEX "orders_paid_at_idx" ON "orders" USING btree ("paid_at");
  CREATE INDEX "orders_due_at_idx" ON "orders" USING btree ("due_at");
  CREATE INDEX "orders_song_idx" ON "orders" USING btree ("song_id");
  CREATE INDEX "orders_instrumental_idx" ON "orders" USING btree ("instrumental_id");
  CREATE INDEX "orders_updated_at_idx" ON "orders" USING btree ("updated_at");
  CREATE INDEX "orders_created_at_idx" ON "orders" USING btree ("created_at");
  CREATE INDEX "order_events_order_idx" ON "order_events" USING btree ("order_id");
  CREATE INDEX "order_events_updated_at_idx" ON "order_events" USING btree ("updated_at");
  CREATE INDEX "order_events_created_at_idx" ON "order_events" USING btree ("created_at");
  CREATE INDEX "songs_order_idx" ON "songs" USING btree ("order_id");
  CREATE INDEX "songs_state_idx" ON "songs" USING btree ("state");
  CREATE INDEX "songs_artist_idx" ON "songs" USING btree ("artist_id");
  CREATE INDEX "songs_mp3_idx" ON "songs" USING btree ("mp3_id");
  CREATE INDEX "songs_updated_at_idx" ON "songs" USING btree ("updated_at");
  CREATE INDEX "songs_created_at_idx" ON "songs" USING btree ("created_at");
  CREATE UNIQUE INDEX "songs_filename_idx" ON "songs" USING btree ("filename");
  CREATE INDEX "song_mp3s_updated_at_idx" ON "song_mp3s" USING btree ("updated_at");
  CREATE INDEX "song_mp3s_created_at_idx" ON "song_mp3s" USING btree ("created_at");
  CREATE UNIQUE INDEX "song_mp3s_filename_idx" ON "song_mp3s" USING btree ("filename");
  CREATE INDEX "offers_order_idx" ON "offers" USING btree ("order_id");
  CREATE INDEX "offers_artist_idx" ON "offers" USING btree ("artist_id");
  CREATE INDEX "offers_updated_at_idx" ON "offers" USING btree ("updated_at");
  CREATE INDEX "offers_created_at_idx" ON "offers" USING btree ("created_at");
  CREATE INDEX "earnings_artist_idx" ON "earnings" USING btree ("artist_id");
  CREATE INDEX "earnings_order_idx" ON "earnings" USING btree ("order_id");
  CREATE UNIQUE INDEX "earnings_request_id_idx" ON "earnings" USING btree ("request_id");
  CREATE INDEX "earnings_updated_at_idx" ON "earnings" USING btree ("updated_at");
  CREATE INDEX "earnings_created_at_idx" ON "earnings" USING btree ("created_at");
  CREATE INDEX "name_recordings_user_idx" ON "name_recordings" USING btree ("user_id");
  CREATE INDEX "name_recordings_updated_at_idx" ON "name_recordings" USING btree ("updated_at");
  CREATE INDEX "name_recordings_created_at_idx" ON "name_recordings" USING btree ("created_at");
  CREATE UNIQUE INDEX "name_recordings_filename_idx" ON "name_recordings" USING btree ("filename");
  CREATE UNIQUE INDEX "gift_photos_order_idx" ON "gift_photos" USING btree ("order_id");
  CREATE INDEX "gift_photos_updated_at_idx" ON "gift_photos" USING btree ("updated_at");
  CREATE INDEX "gift_photos_created_at_idx" ON "gift_photos" USING btree ("created_at");
  CREATE UNIQUE INDEX "gift_photos_filename_idx" ON "gift_photos" USING btree ("filename");
  CREATE INDEX "reviews_artist_idx" ON "reviews" USING btree ("artist_id");
  CREATE INDEX "reviews_status_idx" ON "reviews" USING btree ("status");
  CREATE UNIQUE INDEX "reviews_order_idx" ON "reviews" USING btree ("order_id");
  CREATE INDEX "reviews_user_idx" ON "reviews" USING btree ("user_id");
  CREATE INDEX "reviews_updated_at_idx" ON "reviews" USING btree ("updated_at");
  CREATE INDEX "reviews_created_at_idx" ON "reviews" USING btree ("created_at");
  CREATE INDEX "contact_messages_answered_idx" ON "contact_messages" USING btree ("answered");
  CREATE INDEX "contact_messages_updated_at_idx" ON "contact_messages" USING btree ("updated_at");
  CREATE INDEX "contact_messages_created_at_idx" ON "contact_messages" USING btree ("created_at");
  CREATE INDEX "artists_genres_order_idx" ON "artists_genres" USING btree ("order");
  CREATE INDEX "artists_genres_parent_idx" ON "artists_genres" USING btree ("parent_id");
  CREATE INDEX "artists_photo_idx" ON "artists" USING btree ("photo_id");
  CREATE INDEX "artists_updated_at_idx" ON "artists" USING btree ("updated_at");
  CREATE INDEX "artists_created_at_idx" ON "artists" USING btree ("created_at");
  CREATE INDEX "artists__status_idx" ON "artists" USING btree ("_status");
  CREATE INDEX "artists_texts_order_parent" ON "artists_texts" USING btree ("order","parent_id");
  CREATE INDEX "_artists_v_version_genres_order_idx" ON "_artists_v_version_genres" USING btree ("order");
  CREATE INDEX "_artists_v_version_genres_parent_idx" ON "_artists_v_version_genres" USING btree ("parent_id");
  CREATE INDEX "_artists_v_parent_idx" ON "_artists_v" USING btree ("parent_id");
  CREATE INDEX "_artists_v_version_version_photo_idx" ON "_artists_v" USING btree ("version_photo_id");
  CREATE INDEX "_artists_v_version_version_updated_at_idx" ON "_artists_v" USING btree ("version_updated_at");
  CREATE INDEX "_artists_v_version_version_created_at_idx" ON "_artists_v" USING btree ("version_created_at");
  CREATE INDEX "_artists_v_version_version__status_idx" ON "_artists_v" USING btree ("version__status");
  CREATE INDEX "_artists_v_created_at_idx" ON "_artists_v" USING btree ("created_at");
  CREATE INDEX "_artists_v_updated_at_idx" ON "_artists_v" USING btree ("updated_at");
  CREATE INDEX "_artists_v_latest_idx" ON "_artists_v" USING btree ("latest");
  CREATE INDEX "_artists_v_texts_order_parent" ON "_artists_v_texts" USING btree ("order","parent_id");
  CREATE INDEX "samples__order_idx" ON "samples" USING btree ("_order");
  CREATE INDEX "samples_artist_idx" ON "samples" USING btree ("artist_id");
  CREATE UNIQUE INDEX "samples_order_idx" ON "samples" USING btree ("order_id");
  CREATE INDEX "samples_updated_at_idx" ON "samples" USING btree ("updated_at");
  CREATE INDEX "samples_created_at_idx" ON "samples" USING btree ("created_at");
  CREATE UNIQUE INDEX "samples_filename_idx" ON "samples" USING btree ("filename");
  CREATE INDEX "photos_updated_at_idx" ON "photos" USING btree ("updated_at");
  CREATE INDEX "photos_created_at_idx" ON "photos" USING btree ("created_at");
  CREATE UNIQUE INDEX "photos_filename_idx" ON "photos" USING btree ("filename");
  CREATE INDEX "photos_sizes_thumbnail_sizes_thumbnail_filename_idx" ON "photos" USING btree ("sizes_thumbnail_filename");
  CREATE INDEX "photos_sizes_small_sizes_small_filename_idx" ON "photos" USING btree ("sizes_small_filename");
  CREATE INDEX "photos_sizes_medium_sizes_medium_filename_idx" ON "photos" USING btree ("sizes_medium_filename");
  CREATE INDEX "photos_sizes_large_sizes_large_filename_idx" ON "photos" USING btree ("sizes_large_filename");
  CREATE INDEX "packages__order_idx" ON "packages" USING btree ("_order");
  CREATE UNIQUE INDEX "packages_key_idx" ON "packages" USING btree ("key");
  CREATE INDEX "packages_updated_at_idx" ON "packages" USING btree ("updated_at");
  CREATE INDEX "packages_created_at_idx" ON "packages" USING btree ("created_at");
  CREATE INDEX "packages_texts_order_parent" ON "packages_texts" USING btree ("order","parent_id");
  CREATE INDEX "add_ons__order_idx" ON "add_ons" USING btree ("_order");
  CREATE UNIQUE INDEX "add_ons_key_idx" ON "add_ons" USING btree ("key");
  CREATE INDEX "add_ons_updated_at_idx" ON "add_ons" USING btree ("updated_at");
  CREATE INDEX "add_ons_created_at_idx" ON "add_ons" USING btree ("created_at");
  CREATE INDEX "occasion_pages_ideas_order_idx" ON "occasion_pages_ideas" USING btree ("_order");
  CREATE INDEX "occasion_pages_ideas_parent_id_idx" ON "occasion_pages_ideas" USING btree ("_parent_id");
  CREATE UNIQUE INDEX "occasion_pages_occasion_idx" ON "occasion_pages" USING btree ("occasion");
  CREATE INDEX "occasion_pages_updated_at_idx" ON "occasion_pages" USING btree ("updated_at");
  CREATE INDEX "occasion_pages_created_at_idx" ON "occasion_pages" USING btree ("created_at");
  CREATE INDEX "occasion_pages__status_idx" ON "occasion_pages" USING btree ("_status");
  CREATE INDEX "_occasion_pages_v_version_ideas_order_idx" ON "_occasion_pages_v_version_ideas" USING btree ("_order");
  CREATE INDEX "_occasion_pages_v_version_ideas_parent_id_idx" ON "_occasion_pages_v_version_ideas" USING btree ("_parent_id");
  CREATE INDEX "_occasion_pages_v_parent_idx" ON "_occasion_pages_v" USING btree ("parent_id");
  CREATE INDEX "_occasion_pages_v_version_version_occasion_idx" ON "_occasion_pages_v" USING btree ("version_occasion");
  CREATE INDEX "_occasion_pages_v_version_version_updated_at_idx" ON "_occasion_pages_v" USING btree ("version_updated_at");
  CREATE INDEX "_occasion_pages_v_version_version_created_at_idx" ON "_occasion_pages_v" USING btree ("version_created_at");
  CREATE INDEX "_occasion_pages_v_version_version__status_idx" ON "_occasion_pages_v" USING btree ("version__status");
  CREATE INDEX "_occasion_pages_v_created_at_idx" ON "_occasion_pages_v" USING btree ("created_at");
  CREATE INDEX "_occasion_pages_v_updated_at_idx" ON "_occasion_pages_v" USING btree ("updated_at");
  CREATE INDEX "_occasion_pages_v_latest_idx" ON "_occasion_pages_v" USING btree ("latest");
  CREATE UNIQUE INDEX "legal_pages_slug_idx" ON "legal_pages" USING btree ("slug");
  CREATE INDEX "legal_pages_updated_at_idx" ON "legal_pages" USING btree ("updated_at");
  CREATE INDEX "legal_pages_created_at_idx" ON "legal_pages" USING btree ("created_at");
  CREATE INDEX "legal_pages__status_idx" ON "legal_pages" USING btree ("_status");
  CREATE INDEX "_legal_pages_v_parent_idx" ON "_legal_pages_v" USING btree ("parent_id");
  CREATE INDEX "_legal_pages_v_version_version_slug_idx" ON "_legal_pages_v" USING btree ("version_slug");
  CREATE INDEX "_legal_pages_v_version_version_updated_at_idx" ON "_legal_pages_v" USING btree ("version_updated_at");
  CREATE INDEX "_legal_pages_v_version_version_created_at_idx" ON "_legal_pages_v" USING btree ("version_created_at");
  CREATE INDEX "_legal_pages_v_version_version__status_idx" ON "_legal_pages_v" USING btree ("version__status");
  CREATE INDEX "_legal_pages_v_created_at_idx" ON "_legal_pages_v" USING btree ("created_at");
  CREATE INDEX "_legal_pages_v_updated_at_idx" ON "_legal_pages_v" USING btree ("updated_at");
  CREATE INDEX "_legal_pages_v_latest_idx" ON "_legal_pages_v" USING btree ("latest");
  CREATE INDEX "faqs__order_idx" ON "faqs" USING btree ("_order");
  CREATE INDEX "faqs_updated_at_idx" ON "faqs" USING btree ("updated_at");
  CREATE INDEX "faqs_created_at_idx" ON "faqs" USING btree ("created_at");
  CREATE INDEX "faqs__status_idx" ON "faqs" USING btree ("_status");
  CREATE INDEX "_faqs_v_parent_idx" ON "_faqs_v" USING btree ("parent_id");
  CREATE INDEX "_faqs_v_version_version__order_idx" ON "_faqs_v" USING btree ("version__order");
  CREATE INDEX "_faqs_v_version_version_updated_at_idx" ON "_faqs_v" USING btree ("version_updated_at");
  CREATE INDEX "_faqs_v_version_version_created_at_idx" ON "_faqs_v" USING btree ("version_created_at");
  CREATE INDEX "_faqs_v_version_version__status_idx" ON "_faqs_v" USING btree ("version__status");
  CREATE INDEX "_faqs_v_created_at_idx" ON "_faqs_v" USING btree ("created_at");
  CREATE INDEX "_faqs_v_updated_at_idx" ON "_faqs_v" USING btree ("updated_at");
  CREATE INDEX "_faqs_v_latest_idx" ON "_faqs_v" USING btree ("latest");
  CREATE UNIQUE INDEX "users_email_idx" ON "users" USING btree ("email");
  CREATE INDEX "users_role_idx" ON "users" USING btree ("role");
  CREATE UNIQUE INDEX "users_artist_idx" ON "users" USING btree ("artist_id");
  CREATE INDEX "users_updated_at_idx" ON "users" USING btree ("updated_at");
  CREATE INDEX "users_created_at_idx" ON "users" USING btree ("created_at");
  CREATE INDEX "checkouts_order_idx" ON "checkouts" USING btree ("order_id");
  CREATE INDEX "checkouts_status_idx" ON "checkouts" USING btree ("status");
  CREATE UNIQUE INDEX "checkouts_payment_intent_id_idx" ON "checkouts" USING btree ("payment_intent_id");
  CREATE UNIQUE INDEX "checkouts_session_id_idx" ON "checkouts" USING btree ("session_id");
  CREATE INDEX "checkouts_updated_at_idx" ON "checkouts" USING btree ("updated_at");
  CREATE INDEX "checkouts_created_at_idx" ON "checkouts" USING btree ("created_at");
  CREATE INDEX "refunds_order_idx" ON "refunds" USING btree ("order_id");
  CREATE INDEX "refunds_status_idx" ON "refunds" USING btree ("status");
  CREATE INDEX "refunds_origin_idx" ON "refunds" USING btree ("origin");
  CREATE UNIQUE INDEX "refunds_stripe_id_idx" ON "refunds" USING btree ("stripe_id");
  CREATE INDEX "refunds_checkout_idx" ON "refunds" USING btree ("checkout_id");
  CREATE UNIQUE INDEX "refunds_key_idx" ON "refunds" USING btree ("key");
  CREATE INDEX "refunds_updated_at_idx" ON "refunds" USING btree ("updated_at");
  CREATE INDEX "refunds_created_at_idx" ON "refunds" USING btree ("created_at");
  CREATE INDEX "disputes_order_idx" ON "disputes" USING btree ("order_id");
  CREATE INDEX "disputes_outcome_idx" ON "disputes" USING btree ("outcome");
  CREATE UNIQUE INDEX "disputes_stripe_id_idx" ON "disputes" USING btree ("stripe_id");
  CREATE INDEX "disputes_checkout_idx" ON "disputes" USING btree ("checkout_id");
  CREATE INDEX "disputes_updated_at_idx" ON "disputes" USING btree ("updated_at");
  CREATE INDEX "disputes_created_at_idx" ON "disputes" USING btree ("created_at");
  CREATE INDEX "mails_to_idx" ON "mails" USING btree ("to");
  CREATE INDEX "mails_status_idx" ON "mails" USING btree ("status");
  CREATE INDEX "mails_order_idx" ON "mails" USING btree ("order_id");
  CREATE INDEX "mails_updated_at_idx" ON "mails" USING btree ("updated_at");
  CREATE INDEX "mails_created_at_idx" ON "mails" USING btree ("created_at");
  CREATE INDEX "audit_records_action_idx" ON "audit_records" USING btree ("action");
  CREATE INDEX "audit_records_updated_at_idx" ON "audit_records" USING btree ("updated_at");
  CREATE INDEX "audit_records_created_at_idx" ON "audit_records" USING btree ("created_at");
  CREATE INDEX "rejected_uploads_updated_at_idx" ON "rejected_uploads" USING btree ("updated_at");
  CREATE INDEX "rejected_uploads_created_at_idx" ON "rejected_uploads" USING btree ("created_at");
  CREATE INDEX "rejected_uploads_texts_order_parent" ON "rejected_uploads_texts" USING btree ("order","parent_id");
  CREATE UNIQUE INDEX "payload_kv_key_idx" ON "payload_kv" USING btree ("key");
  CREATE INDEX "payload_locked_documents_global_slug_idx" ON "payload_locked_documents" USING btree ("global_slug");
  CREATE INDEX "payload_locked_documents_updated_at_idx" ON "payload_locked_documents" USING btree ("updated_at");
  CREATE INDEX "payload_locked_documents_created_at_idx" ON "payload_locked_documents" USING btree ("created_at");
  CREATE INDEX "payload_locked_documents_rels_order_idx" ON "payload_locked_documents_rels" USING btree ("order");
  CREATE INDEX "payload_locked_documents_rels_parent_idx" ON "payload_locked_documents_rels" USING btree ("parent_id");
  CREATE INDEX "payload_locked_documents_rels_path_idx" ON "payload_locked_documents_rels" USING btree ("path");
  CREATE INDEX "payload_locked_documents_rels_artists_id_idx" ON "payload_locked_documents_rels" USING btree ("artists_id");
  CREATE INDEX "payload_locked_documents_rels_samples_id_idx" ON "payload_locked_documents_rels" USING btree ("samples_id");
  CREATE INDEX "payload_locked_documents_rels_photos_id_idx" ON "payload_locked_documents_rels" USING btree ("photos_id");
  CREATE INDEX "payload_locked_documents_rels_packages_id_idx" ON "payload_locked_documents_rels" USING btree ("packages_id");
  CREATE INDEX "payload_locked_documents_rels_add_ons_id_idx" ON "payload_locked_documents_rels" USING btree ("add_ons_id");
  CREATE INDEX "payload_locked_documents_rels_occasion_pages_id_idx" ON "payload_locked_documents_rels" USING btree ("occasion_pages_id");
  CREATE INDEX "payload_locked_documents_rels_legal_pages_id_idx" ON "payload_locked_documents_rels" USING btree ("legal_pages_id");
  CREATE INDEX "payload_locked_documents_rels_faqs_id_idx" ON "payload_locked_documents_rels" USING btree ("faqs_id");
  CREATE INDEX "payload_locked_documents_rels_users_id_idx" ON "payload_locked_documents_rels" USING btree ("users_id");
  CREATE INDEX "payload_preferences_key_idx" ON "payload_preferences" USING btree ("key");
  CREATE INDEX "payload_preferences_updated_at_idx" ON "payload_preferences" USING btree ("updated_at");
  CREATE INDEX "payload_preferences_created_at_idx" ON "payload_preferences" USING btree ("created_at");
  CREATE INDEX "payload_preferences_rels_order_idx" ON "payload_preferences_rels" USING btree ("order");
  CREATE INDEX "payload_preferences_rels_parent_idx" ON "payload_preferences_rels" USING btree ("parent_id");
  CREATE INDEX "payload_preferences_rels_path_idx" ON "payload_preferences_rels" USING btree ("path");
  CREATE INDEX "payload_preferences_rels_users_id_idx" ON "payload_preferences_rels" USING btree ("users_id");
  CREATE INDEX "payload_migrations_updated_at_idx" ON "payload_migrations" USING btree ("updated_at");
  CREATE INDEX "payload_migrations_created_at_idx" ON "payload_migrations" USING btree ("created_at");
  CREATE INDEX "terms_of_sale_shipping_countries_order_idx" ON "terms_of_sale_shipping_countries" USING btree ("order");
  CREATE INDEX "terms_of_sale_shipping_countries_parent_idx" ON "terms_of_sale_shipping_countries" USING btree ("parent_id");
  CREATE INDEX "home_page_steps_order_idx" ON "home_page_steps" USING btree ("_order");
  CREATE INDEX "home_page_steps_parent_id_idx" ON "home_page_steps" USING btree ("_parent_id");
  CREATE INDEX "home_page_featured_sample_idx" ON "home_page" USING btree ("featured_sample_id");
  CREATE INDEX "home_page__status_idx" ON "home_page" USING btree ("_status");
  CREATE INDEX "_home_page_v_version_steps_order_idx" ON "_home_page_v_version_steps" USING btree ("_order");
  CREATE INDEX "_home_page_v_version_steps_parent_id_idx" ON "_home_page_v_version_steps" USING btree ("_parent_id");
  CREATE INDEX "_home_page_v_version_version_featured_sample_idx" ON "_home_page_v" USING btree ("version_featured_sample_id");
  CREATE INDEX "_home_page_v_version_version__status_idx" ON "_home_page_v" USING btree ("version__status");
  CREATE INDEX "_home_page_v_created_at_idx" ON "_home_page_v" USING btree ("created_at");
  CREATE INDEX "_home_page_v_updated_at_idx" ON "_home_page_v" USING btree ("updated_at");
  CREATE INDEX "_home_page_v_latest_idx" ON "_home_page_v" USING btree ("latest");
  CREATE INDEX "how_it_works_page_steps_order_idx" ON "how_it_works_page_steps" USING btree ("_order");
  CREATE INDEX "how_it_works_page_steps_parent_id_idx" ON "how_it_works_page_steps" USING btree ("_parent_id");
  CREATE INDEX "how_it_works_page_questions_order_idx" ON "how_it_works_page_questions" USING btree ("_order");
  CREATE INDEX "how_it_works_page_questions_parent_id_idx" ON "how_it_works_page_questions" USING btree ("_parent_id");
  CREATE INDEX "how_it_works_page__status_idx" ON "how_it_works_page" USING btree ("_status");
  CREATE INDEX "_how_it_works_page_v_version_steps_order_idx" ON "_how_it_works_page_v_version_steps" USING btree ("_order");
  CREATE INDEX "_how_it_works_page_v_version_steps_parent_id_idx" ON "_how_it_works_page_v_version_steps" USING btree ("_parent_id");
  CREATE INDEX "_how_it_works_page_v_version_questions_order_idx" ON "_how_it_works_page_v_version_questions" USING btree ("_order");
  CREATE INDEX "_how_it_works_page_v_version_questions_parent_id_idx" ON "_how_it_works_page_v_version_questions" USING btree ("_parent_id");
  CREATE INDEX "_how_it_works_page_v_version_version__status_idx" ON "_how_it_works_page_v" USING btree ("version__status");
  CREATE INDEX "_how_it_works_page_v_created_at_idx" ON "_how_it_works_page_v" USING btree ("created_at");
  CREATE INDEX "_how_it_works_page_v_updated_at_idx" ON "_how_it_works_page_v" USING btree ("updated_at");
  CREATE INDEX "_how_it_works_page_v_latest_idx" ON "_how_it_works_page_v" USING btree ("latest");
  CREATE INDEX "drafts_edited_at_idx" ON "drafts" USING btree ("edited_at");
  CREATE INDEX "brief_corrections_order_idx" ON "brief_corrections" USING btree ("order_id");
  CREATE INDEX "memories_order_idx" ON "memories" USING btree ("order_id");
  CREATE UNIQUE INDEX "order_messages_position_idx" ON "order_messages" USING btree ("order_id","position");
  CREATE INDEX "order_messages_unread_idx" ON "order_messages" USING btree ("order_id") WHERE 'admin' = any(unread_by);
  CREATE INDEX "revisions_order_idx" ON "revisions" USING btree ("order_id");
  CREATE INDEX "parcels_waiting_idx" ON "parcels" USING btree ("created_at") WHERE "parcels"."shipped_at" is null;
  CREATE INDEX "account_links_user_idx" ON "account_links" USING btree ("user_id");
  CREATE INDEX "logins_user_idx" ON "logins" USING btree ("user_id");
  CREATE INDEX "fraud_checks_user_idx" ON "fraud_checks" USING btree ("user_id");
  CREATE INDEX "fraud_checks_time_idx" ON "fraud_checks" USING btree ("checked_at");
  CREATE INDEX "fraud_signals_user_idx" ON "fraud_signals" USING btree ("user_id");
  CREATE INDEX "security_events_time_idx" ON "security_events" USING btree ("created_at","event_type");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   DROP TABLE "orders" CASCADE;
  DROP TABLE "order_events" CASCADE;
  DROP TABLE "songs" CASCADE;
  DROP TABLE "song_mp3s" CASCADE;
  DROP TABLE "offers" CASCADE;
  DROP TABLE "earnings" CASCADE;
  DROP TABLE "name_recordings" CASCADE;
  DROP TABLE "gift_photos" CASCADE;
  DROP TABLE "reviews" CASCADE;
  DROP TABLE "contact_messages" CASCADE;
  DROP TABLE "artists_genres" CASCADE;
  DROP TABLE "artists" CASCADE;
  DROP TABLE "artists_texts" CASCADE;
  DROP TABLE "_artists_v_version_genres" CASCADE;
  DROP TABLE "_artists_v" CASCADE;
  DROP TABLE "_artists_v_texts" CASCADE;
  DROP TABLE "samples" CASCADE;
  DROP TABLE "photos" CASCADE;
  DROP TABLE "packages" CASCADE;
  DROP TABLE "packages_texts" CASCADE;
  DROP TABLE "add_ons" CASCADE;
  DROP TABLE "occasion_pages_ideas" CASCADE;
  DROP TABLE "occasion_pages" CASCADE;
  DROP TABLE "_occasion_pages_v_version_ideas" CASCADE;
  DROP TABLE "_occasion_pages_v" CASCADE;
  DROP TABLE "legal_pages" CASCADE;
  DROP TABLE "_legal_pages_v" CASCADE;
  DROP TABLE "faqs" CASCADE;
  DROP TABLE "_faqs_v" CASCADE;
  DROP TABLE "users" CASCADE;
  DROP TABLE "checkouts" CASCADE;
  DROP TABLE "refunds" CASCADE;
  DROP TABLE "disputes" CASCADE;
  DROP TABLE "mails" CASCADE;
  DROP TABLE "audit_records" CASCADE;
  DROP TABLE "rejected_uploads" CASCADE;
  DROP TABLE "rejected_uploads_texts" CASCADE;
  DROP TABLE "payload_kv" CASCADE;
  DROP TABLE "payload_locked_documents" CASCADE;
  DROP TABLE "payload_locked_documents_rels" CASCADE;
  DROP TABLE "payload_preferences" CASCADE;
  DROP TABLE "payload_preferences_rels" CASCADE;
  DROP TABLE "payload_migrations" CASCADE;
  DROP TABLE "terms_of_sale_shipping_countries" CASCADE;
  DROP TABLE "terms_of_sale" CASCADE;
  DROP TABLE "brand" CASCADE;
  DROP TABLE "figures" CASCADE;
  DROP TABLE "shop_settings" CASCADE;
  DROP TABLE "home_page_steps" CASCADE;
  DROP TABLE "home_page" CASCADE;
  DROP TABLE "_home_page_v_version_steps" CASCADE;
  DROP TABLE "_home_page_v" CASCADE;
  DROP TABLE "how_it_works_page_steps" CASCADE;
  DROP TABLE "how_it_works_page_questions" CASCADE;
  DROP TABLE "how_it_works_page" CASCADE;
  DROP TABLE "_how_it_works_page_v_version_steps" CASCADE;
  DROP TABLE "_how_it_works_page_v_version_questions" CASCADE;
  DROP TABLE "_how_it_works_page_v" CASCADE;
  DROP TABLE "order_marks" CASCADE;
  DROP TABLE "drafts" CASCADE;
  DROP TABLE "brief_corrections" CASCADE;
  DROP TABLE "memories" CASCADE;
  DROP TABLE "memory_links" CASCADE;
  DROP TABLE "gifts" CASCADE;
  DROP TABLE "order_messages" CASCADE;
  DROP TABLE "revisions" CASCADE;
  DROP TABLE "parcels" CASCADE;
  DROP TABLE "artist_workloads" CASCADE;
  DROP TABLE "content_version" CASCADE;
  DROP TABLE "account_links" CASCADE;
  DROP TABLE "passwords" CASCADE;
  DROP TABLE "logins" CASCADE;
  DROP TABLE "known_devices" CASCADE;
  DROP TABLE "failed_attempts" CASCADE;
  DROP TABLE "authenticators" CASCADE;
  DROP TABLE "stripe_events" CASCADE;
  DROP TABLE "fraud_checks" CASCADE;
  DROP TABLE "fraud_signals" CASCADE;
  DROP TABLE "rate_limits" CASCADE;
  DROP TABLE "security_events" CASCADE;
  DROP TYPE "public"."enum_orders_status";
  DROP TYPE "public"."enum_orders_occasion";
  DROP TYPE "public"."enum_orders_genre";
  DROP TYPE "public"."enum_orders_package";
  DROP TYPE "public"."enum_orders_dispute";
  DROP TYPE "public"."enum_order_events_actor";
  DROP TYPE "public"."enum_songs_kind";
  DROP TYPE "public"."enum_songs_ai_use";
  DROP TYPE "public"."enum_songs_state";
  DROP TYPE "public"."enum_offers_origin";
  DROP TYPE "public"."enum_offers_state";
  DROP TYPE "public"."enum_earnings_kind";
  DROP TYPE "public"."enum_reviews_occasion";
  DROP TYPE "public"."enum_reviews_status";
  DROP TYPE "public"."enum_contact_messages_subject";
  DROP TYPE "public"."enum_artists_genres";
  DROP TYPE "public"."enum_artists_status";
  DROP TYPE "public"."enum__artists_v_version_genres";
  DROP TYPE "public"."enum__artists_v_version_status";
  DROP TYPE "public"."enum_samples_occasion";
  DROP TYPE "public"."enum_samples_genre";
  DROP TYPE "public"."enum_samples_mood";
  DROP TYPE "public"."enum_packages_key";
  DROP TYPE "public"."enum_add_ons_kind";
  DROP TYPE "public"."enum_occasion_pages_occasion";
  DROP TYPE "public"."enum_occasion_pages_status";
  DROP TYPE "public"."enum__occasion_pages_v_version_occasion";
  DROP TYPE "public"."enum__occasion_pages_v_version_status";
  DROP TYPE "public"."enum_legal_pages_slug";
  DROP TYPE "public"."enum_legal_pages_status";
  DROP TYPE "public"."enum__legal_pages_v_version_slug";
  DROP TYPE "public"."enum__legal_pages_v_version_status";
  DROP TYPE "public"."enum_faqs_status";
  DROP TYPE "public"."enum__faqs_v_version_status";
  DROP TYPE "public"."enum_users_role";
  DROP TYPE "public"."enum_checkouts_status";
  DROP TYPE "public"."enum_refunds_status";
  DROP TYPE "public"."enum_refunds_origin";
  DROP TYPE "public"."enum_disputes_outcome";
  DROP TYPE "public"."enum_mails_status";
  DROP TYPE "public"."enum_terms_of_sale_shipping_countries";
  DROP TYPE "public"."enum_terms_of_sale_rights";
  DROP TYPE "public"."enum_home_page_status";
  DROP TYPE "public"."enum__home_page_v_version_status";
  DROP TYPE "public"."enum_how_it_works_page_status";
  DROP TYPE "public"."enum__how_it_works_page_v_version_status";`)
}
