export { useInquiry, useNames } from './inquiries.ts';
