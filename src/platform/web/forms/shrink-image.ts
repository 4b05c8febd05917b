export async function shrinkImage(file: File, longestSide: number): Promise<File> {
  const image = await createImageBitmap(file).catch(() => undefined);
  const scale = image ? longestSide / Math.max(image.width, image.height) : 1;
  if (!image || scale >= 1) return file;
  const canvas = new OffscreenCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new File([await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 })], 'photo.jpg');
}
