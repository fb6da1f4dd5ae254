import { writeFileSync } from 'node:fs';
import { PAGE, techniquesPage } from './page.ts';

writeFileSync(PAGE, techniquesPage());
