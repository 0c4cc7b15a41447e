import AxeBuilder from '@axe-core/playwright';

export async function seriousFaults(page) {
  // Otherwise axe describes every element that passes, and sends it all to a second page for the sake of frames.
  const { violations } = await new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  return serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
