export const PICTURE_ERRORS = {
  'not-pixels': () =>
    'a picture must be { width, height, data }, with its pixels in a Uint8Array or Uint8ClampedArray',
  'pixels-length': ({ width, height, length }: { width: number; height: number; length: number }) =>
    `a picture of ${width}×${height} needs ${width * height * 4} bytes of red, green, blue and alpha, not ${length}`,
  'picture-size-range': ({ least, most }: { least: number; most: number }) =>
    `the size of a grid in a picture must be a whole number from ${least} to ${most}`,
  'picture-corners': () =>
    'the corners must be four points that go clockwise round the grid, from its top left',
  'picture-too-many-pixels': ({
    width,
    height,
    megapixels,
  }: {
    width: number;
    height: number;
    megapixels: number;
  }) =>
    `the picture has ${width}×${height} pixels, and at most ${megapixels} megapixels are read: crop it or scale it down`,
  'picture-file-too-large': ({ megabytes }: { megabytes: number }) =>
    `the file is larger than the ${megabytes} MB that a picture may have: crop it or save it as a JPEG`,
  'not-a-picture': () => 'this is not a JPEG, PNG or WebP picture',
  'picture-damaged': ({ format }: { format: string }) =>
    `this ${format} file is damaged or cut short: copy it or take the picture again`,
  'picture-heic': () =>
    'this is a HEIC picture, which cannot be decoded here: export it as a JPEG, or take a screenshot of it',
  'picture-format': ({ format }: { format: string }) =>
    `${format} pictures cannot be decoded here: save this one as a JPEG, PNG or WebP`,
  'grid-not-found': () =>
    'no puzzle was found in the picture: show the whole grid and its clues, from straight above, sharp and evenly lit',
};
