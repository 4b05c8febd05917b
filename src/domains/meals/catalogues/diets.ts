export const DIETS = {
  regular: '普食',
  diabetic: '糖尿病餐',
  lowSalt: '低盐',
  lowFat: '低脂',
  lowPurine: '低嘌呤',
  vegetarian: '素食',
  halal: '清真',
};
export const TEXTURES = { regular: '正常', soft: '软烂', minced: '剁碎', pureed: '糊状', liquid: '流质' };
export const SERVINGS = { hall: '餐厅', room: '送到房间', home: '送餐上门' };

export type Diet = keyof typeof DIETS;
export type Texture = keyof typeof TEXTURES;
export type Serving = keyof typeof SERVINGS;

/** Each with the words by which a recorded allergy may name it. */
export const ALLERGENS = {
  egg: { label: '蛋', words: /[鸡鸭鹅]蛋|蛋[类清黄]|^蛋/ },
  milk: { label: '奶', words: /奶|乳/ },
  peanut: { label: '花生', words: /花生|坚果/ },
  nut: { label: '坚果', words: /坚果|核桃|杏仁|腰果|榛子|松子/ },
  soy: { label: '大豆', words: /[大黄]豆|豆[类腐浆制]/ },
  wheat: { label: '小麦', words: /麦|面[粉食筋]|麸/ },
  fish: { label: '鱼', words: /鱼|海鲜|[海水]产/ },
  shellfish: { label: '虾蟹贝', words: /虾|蟹|贝|蛤|蚝|海鲜|河鲜|[海水]产/ },
  sesame: { label: '芝麻', words: /芝麻|香油|麻酱/ },
};
