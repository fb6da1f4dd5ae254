import { merged } from '../../merged.ts';
import { RULE_PARTS } from '../rules/flaws.generated.ts';
import * as common from './common.ts';

export const FLAWS = { ...common, ...merged(RULE_PARTS) };
