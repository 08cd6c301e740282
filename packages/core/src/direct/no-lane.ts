/** `#lane` outside Node. The direct lane would add a tenth to a page's bundle, and its plain twin gives the same rows. */
export const openLane = undefined;
export const plainNumbers = undefined;
export const addRecords = undefined;
export const scanFlat = undefined;
export const lineMakerOf = undefined;
