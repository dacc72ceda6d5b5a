def mask_card_data(lines, reveal): return []
