import type { TechniqueId } from '../../src/data/techniques.ts';

/** Each technique in general terms; n is the tallest height. */
export const SUMMARIES: Record<TechniqueId, string> = {
  'naked-single':
    'A cell with one candidate left holds it. Only `hint` gives this step; `explain` says so in the step that leaves the candidate.',
  exclusion:
    'What a cell holds can go nowhere else in its row, column, box or diagonal. With several parks, it applies once a line has them all.',
  'clue-one':
    'A clue of 1 has the tallest building right in front of it. With parks, only parks may come first.',
  'clue-all': 'A clue of n sees the heights in rising order.',
  'box-single': 'A value with one place left in a box goes there.',
  'hidden-single': 'A height with one place left in a row, column or diagonal goes there.',
  'facing-clues': 'Two opposite clues that add up to n + 1 fix the place of the tallest building.',
  'two-front': 'A clue of 2 cannot have the tallest building in front.',
  'two-after-one': 'Behind a clue of 2 and a 1, the tallest building comes next.',
  'two-second': 'A clue of 2 cannot have the second tallest building in its second lot.',
  'three-front': 'A clue of 3 cannot have either of the two tallest buildings in front.',
  'three-second': 'A clue of 3 cannot have the tallest building in its second lot.',
  'two-far-end':
    'If a clue of 2 has the tallest building at the far end, it has the second tallest in front.',
  'one-hidden-tallest': 'A clue of n − 1 has the tallest building in one of the two furthest lots.',
  'one-hidden-front':
    'A clue of n − 1 cannot have a 3, or one of the two tallest, in front; from size 5, those two cannot be second either.',
  'distance-bound':
    'In the d-th lot from a clue c, no building is taller than n + d − c. Rules 2, 7, 8, 10 and 11 are cases of this.',
  'sum-front':
    'A sum counts the front building, the tallest, and some of the heights between those two. Not every front building makes that possible.',
  'sum-bound': 'A large sum cannot be reached if a tall building stands too near.',
  'two-runner-up': 'Under a 2, the second tallest building is first or stands behind the tallest.',
  'full-view':
    'Once the buildings that are sure to be seen use up a clue, every other one must stand behind something taller.',
  staircase:
    'When only as many lots can be seen as a clue needs, all of them are seen, so their heights rise.',
  'hidden-heights':
    'The bound by distance tightens when lots in front, or taller heights behind, can no longer be seen.',
  'behind-tallest':
    'Once a clue has all that it may see, a building that nothing else can hide stands behind the tallest. Under a 2, the n − 1 is first or behind the n.',
  'in-order':
    'When only as many heights can be seen as a clue needs, all of them are seen, so they stand in rising order.',
  'try-and-count':
    'Put a candidate in its cell and count: if a clue then plainly sees too many or too few, the candidate goes.',
  marking:
    'A marked cell, or a marking on two cells, rules out the candidates that it does not allow. It serves the rules that have no techniques of their own.',
  'marking-cases': 'A candidate goes if no way to fill the cells of its marking uses it.',
  sign: 'The lower cell of a sign stays below the most that the higher can be, and the higher above the least that the lower can be.',
  'product-front':
    'The buildings seen are one of the few ways to split the clue into different heights. The front one is the lowest of them, or a 1.',
  'product-factors':
    'Further in, a building that would be seen must be a factor, and none may hide a factor that every way needs.',
  'mixed-front': 'The front building is as high as the clue, or else one with which the clue can count.',
  'mixed-count':
    'A clue that cannot be the height of its front building counts, and a candidate goes if the count then fails.',
  'first-hidden-front':
    'The height that a clue names is never in front, and the building just before it is taller.',
  'first-hidden-rise':
    'Up to the first hidden building the heights rise, so a candidate goes if it would break the rise too soon or not at all.',
  pointing: 'If the places of a value in a box lie in one line, the rest of that line loses it.',
  claiming: 'If the places of a value in a line lie in one box, the rest of that box loses it.',
  'naked-pair':
    'Two cells of a house that share their only two candidates take both away from the other cells.',
  'hidden-pair': 'Two heights with the same two places left in a house fill those cells.',
  'diagonal-crossing':
    'A cell that shares a line with every place of a height in some house cannot hold that height.',
  'strip-cases': 'When a line can be filled in three ways or fewer, what appears in none of them goes.',
  'naked-triple': 'The naked pair, with three cells and three candidates.',
  'hidden-triple': 'The hidden pair, with three heights and three places.',
  'many-strip-cases':
    'The same for a line with more fillings. The step lists them, or shows case by case why a candidate fits none, whichever is shorter, in eight cases at most. Where neither will do, it supposes the candidate and narrows the line in a `chain` of such steps. If that takes more than eight steps, as it can on a large grid, it sums the fillings up by where the tallest building stands.',
  'naked-quad': 'The naked pair, with four cells and four candidates.',
  'hidden-quad': 'The hidden pair, with four heights and four places.',
  'x-wing':
    'If two rows have a height only in the same two columns, the other rows lose it there. Rows and columns may swap roles.',
  swordfish: 'The X-wing, with three rows and three columns.',
  'xy-wing':
    'Either candidate of a cell forces the same value into one of two other cells, so a cell in line with both loses it.',
  'xyz-wing': 'The XY-wing, where the first cell may also hold that value itself.',
  jellyfish: 'The X-wing, with four rows and four columns.',
  skyscraper:
    'Two parallel lines have a value in two places each, and one place of each lies in the same crossing line. One of the other two places holds it, so a cell in line with both loses it.',
  'two-string-kite': 'The Skyscraper, with a row and a column whose inner ends share a box.',
  'turbot-fish': 'The Skyscraper, with any two houses that have two places each.',
  'unique-rectangle':
    'Four corners that held only the same two values could swap them, so with one solution something must prevent it. Types 1 to 6 and the hidden rectangle are found. It is used only once the solution is proved unique, and only where no clue, cage, mark or further house would tell the swapped corners apart.',
  'empty-rectangle':
    'The Skyscraper, where one of the two houses is a box whose places all lie in one row and one column.',
  'w-wing':
    'Two cells have the same two candidates. If both held the one, some house would have no place for it; so one of them holds the other.',
  'finned-x-wing':
    'An X-wing but for some further places, its fins. A cell that the X-wing would clear, and that is in line with every fin, loses the value. A corner may be missing (sashimi).',
  'bug-plus-one':
    'If every open cell had two candidates, and every candidate two places in each house, solutions would come in pairs. The one candidate that breaks this pattern is right. The conditions of the unique rectangle apply.',
  'finned-swordfish': 'The finned X-wing, with three rows and three columns.',
  colouring:
    'Where a value has two places in a house, exactly one is right. Along a path of such pairs the cells take two colours by turns, and a cell in line with both colours loses the value.',
  'x-chain':
    'An alternating chain about one value. Several places where two houses overlap may count as one.',
  'xy-chain': 'An alternating chain through cells that have two candidates each.',
  'als-xz':
    'An almost locked set is some cells of a house with one candidate more than cells. If two such sets cannot both hold x, one of them holds all its other candidates. So a z that they share stands in one of them.',
  aic: 'Of two candidates that are all a cell has, or all the places of a value in a house, one is right: a strong link. Of two that rule each other out, one is wrong: a weak link. In a chain that alternates them and has a strong link at each end, one end is right. The shortest chain is told, with a preference for one that decides a cell, and named by its shape. Chains have up to twelve strong links, or four where there are clues.',
  'grouped-aic': 'The alternating chain, where several places in the overlap of two houses count as one.',
  'cage-exclusion': 'What a cell holds can go nowhere else in its cage.',
  'cage-remainder': 'The last open cell of a cage holds what its sum leaves.',
  'cage-combinations':
    'When no more than four sets of different values make what is left of a cage, a value in none of them goes.',
  'rule-of-45':
    'A house has a known total: 45 on a 9×9 grid. If the cages inside it leave one open cell (an innie), or those that cover it stick out by one (an outie), the difference gives that cell.',
  'cage-cases':
    'In a cage with two or three open cells, a candidate goes if the others cannot make up the rest of the sum.',
  'cage-pointing':
    'A value that is in every set for a cage stands in that cage, so a cell that all its places there rule out loses it.',
  'cage-claiming':
    'If a house has a value only within one cage, the cage has it nowhere else, and only the sets with that value remain.',
  'wide-45':
    'The rule of 45 for one open cell of a run of rows or columns, or of up to three boxes or regions that touch; or for two open cells of one house.',
  'cage-clash':
    'A set for a cage goes if it would leave no candidate for a cell, or no set for another cage, that shares a house with all its open cells.',
  'large-cage': 'Cage cases, with four or more open cells.',
  'innies-and-outies':
    'The rule of 45 with three open innies or outies, or with one of each, whose difference is then known.',
  'many-innies': 'The rule of 45 with up to four open cells, innies and outies in any mix.',
  'region-crossing':
    'A cell that shares a line or a region with every place of a value in some house cannot hold that value.',
  'law-of-leftovers':
    'Some neighbouring lines hold the same values as that many regions. So the cells that only the lines have, up to four, hold the same as those that only the regions have.',
  'odd-and-even': 'A marked cell keeps only its odd candidates, or only its even ones.',
  'parity-count':
    'When as many cells of a house must be odd as it has odd values, no other cell there is odd; and so for even.',
  'either-way':
    'Follow both candidates of a cell. What holds in both cases holds. Only `walkthrough` makes this move.',
  chain:
    'Suppose a candidate is right, and follow singles, pairs and strips until something breaks. Every candidate is tried; the proofs that break soonest are cut down to the steps they need, and the easiest to read is told. Above 9×9, `explain` does so four times, and then tells the proof that removes the most for its length.',
  'nested-chain':
    'When no candidate fails that simply, the steps of a proof may be proofs by contradiction themselves. These are long, so only the outline is shown here.',
};
