declare function builtInFonts(): {
    regular: Uint8Array;
    bold: Uint8Array;
};
export { builtInFonts };
