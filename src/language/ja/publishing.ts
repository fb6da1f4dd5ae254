// What a link to a setters' site says beside the rules.
export default { parksInCheck: '答え合わせのときは、公園のマスに何も入力しないでください。' };
